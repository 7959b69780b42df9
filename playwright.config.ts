import { defineConfig } from "playwright/test";
import { browserOptions, headlessShell } from "#scripts/lib/browser.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { actionTimeout: 20_000, launchOptions: browserOptions(headlessShell()) },
});
