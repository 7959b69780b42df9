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
    "app/ui/(after-heading|closing-call|page-hero)",
    "app/lib/(double-tap|objects|translated-text)",
    "icons/(arrow-right|message-circle)\\.",
    "pricing/money|site/site|content/(business|claims|training)",
  ),
  group(
    "parts",
    "app/ui/(accordion|hero-picture|split-section|step-path|table-card|ticks)",
    "content/payment-methods|journey.ts|two-parts|ways-to-buy",
  ),
  group("catalogue", "domain/catalogue/(catalogue|course-facts|water)|catalogue/structured-data"),
  group("company", "content/about|employer-benefits"),
  group(
    "buying",
    "domain/pricing/|domain/time/(business-hours|format)",
    "content/(discounts|form-courses|price-|subjects)",
    "features/pricing/(pricing-choices|quote/(quote-invitation|sample-quote))",
    "app/ui/(back-link|notice)|early-input|icons/(plus|printer)\\.|preload-helper",
  ),
  group(
    "price-tables",
    "features/pricing/(call-panel|discount-|important-|price-section|tier-tables)",
    "features/pricing/(chart-options|options-form)",
  ),
  group(
    "lead",
    "domain/lead/(fields|quote-request|register-query|subject|submission)",
    "features/contact/(booking-calendar|contact-layout|draft|reference|schedule/schedule-href)",
    "app/ui/(error-summary|field|toaster)|app/lib/request-json",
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
      "lucide",
      "react-hook-form",
      "zod/mini",
    ],
  },
  define: { BUILD_ID: JSON.stringify(crypto.randomUUID()) },
  // A `data:` URL would need a looser content security policy.
  build: { assetsInlineLimit: 0 },
  environments: {
    ssr: {
      // A module of its own, so that a test can serve this build with other courses.
      build: {
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [group("starting-catalogue", "worker/edition/starting-catalogue")],
            },
          },
        },
      },
    },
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
