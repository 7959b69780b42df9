import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

const migrations = await readD1Migrations("migrations");

const fixtures = await readD1Migrations("tests/fixtures");

export default defineConfig({
  test: {
    silent: "passed-only",
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      { test: { name: "unit", include: ["{app,content,scripts}/**/*.test.ts"] } },
      {
        plugins: [
          cloudflareTest({
            main: "tests/support/worker-entry.ts",
            wrangler: { configPath: "wrangler.toml" },
            miniflare: { bindings: { MIGRATIONS: migrations, FIXTURES: fixtures } },
          }),
        ],
        define: { BUILD_ID: JSON.stringify("test") },
        test: {
          name: "worker",
          include: ["worker/**/*.test.ts"],
          setupFiles: ["tests/support/worker-setup.ts"],

          testTimeout: 60_000,
        },
      },
    ],
  },
});
