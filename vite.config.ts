import { cloudflare } from "@cloudflare/vite-plugin";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import { stateDir } from "#scripts/lib/paths.ts";

/** One script for the modules whose paths hold any of these, and for what they import that no earlier script has. */
const group = (name: string, ...paths: string[]): { name: string; test: RegExp } => ({
  name,
  test: new RegExp(paths.join("|")),
});

// Left alone, the bundler gives each shared module a file: seventy requests, each compressed apart.
const groups = [
  // Apart from our own code, so that browsers keep it across deploys.
  group("framework", "node_modules/(react|react-dom|react-router|scheduler)/"),
  group(
    "shell",
    "app/shell/|app/(root|routes/shell).tsx$",
    "app/ui/(accordion|after-heading|closing-call|hero-picture|page-hero|split-section|step-path|ticks)",
    "app/lib/(double-tap|early-input|objects|translated-text|use-hydrated)",
    "icons/(arrow-right|message-circle)\\.",
    "pricing/money|site/site|content/(business|claims|training)",
  ),
  group(
    "catalogue",
    "domain/catalogue/(catalogue|course-facts)",
    "features/catalogue/(key-facts|structured-data)",
  ),
  group("company", "content/(about|payment-methods)|employer-benefits"),
  group("field", "app/ui/(field|notice|table-card)|domain/time/(format|durations)"),
  group(
    "pricing",
    "domain/pricing/|content/(discounts|enquiry-form|form-courses|price-)|time/business-hours",
    "features/pricing/(pricing-choices|quote/(quote-invitation|sample-quote))",
    "app/ui/back-link|icons/(plus|printer)\\.",
  ),
  group("importer", "preload-helper"),
  group(
    "lead",
    "domain/lead/(fields|quote-request|register-query|subject|submission)",
    "features/contact/(booking-calendar|contact-layout|draft|schedule/schedule-href)",
    "app/ui/(error-summary|toaster)|app/lib/request-json",
  ),
];

export default defineConfig({
  plugins: [
    cloudflare({
      viteEnvironment: { name: "ssr" },
      persistState: { path: stateDir },
      inspectorPort: false,
    }),
    tailwindcss(),
    reactRouter(),
  ],
  // Found late, these would make the first page of `npm run dev` fail and reload.
  optimizeDeps: {
    include: [
      "@hookform/resolvers/zod",
      "@radix-ui/react-toast",
      "lucide-react",
      "react-hook-form",
      "zod/mini",
    ],
  },
  define: { BUILD_ID: JSON.stringify(crypto.randomUUID()) },
  // A `data:` URL would need a looser content security policy.
  build: { assetsInlineLimit: 0 },
  environments: {
    client: {
      build: {
        target: ["safari16.4", "chrome111", "firefox128"],
        rolldownOptions: {
          output: { codeSplitting: { groups } },
        },
      },
    },
  },
});
