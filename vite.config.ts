import { cloudflare } from "@cloudflare/vite-plugin";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import { stateDir } from "#scripts/lib/paths.ts";

// Left alone, the bundler gives each shared module a file: fifty requests, each compressed apart.
const groups = [
  // Apart from our own code, so that browsers keep it across deploys.
  { name: "framework", test: /node_modules\/(react|react-dom|react-router|scheduler)\// },
  {
    name: "shell",
    test: /app\/shell\/|app\/ui\/(accordion|closing-call|dead-end|notice|page-hero|ticks)|app\/lib\/(double-tap|early-input|objects|translated-text|use-hydrated)|pricing\/(money|price-book)|site\/site|content\/(business|claims|prices|training)/,
  },
  {
    name: "catalogue",
    test: /domain\/catalogue\/(catalogue|course-facts)|content\/(courses|categories)/,
  },
  { name: "field", test: /app\/ui\/field|domain\/time\/(format|durations)/ },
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
        rolldownOptions: { output: { codeSplitting: { groups } } },
      },
    },
  },
});
