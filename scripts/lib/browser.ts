import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "playwright";
import { run } from "./run.ts";

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH || [...onPath, chromium.executablePath()].find(existsSync);
}

export function installBrowser(): void {
  if (findChromium()) return;
  console.log("Installing Chromium ...");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", ["update"], { quiet: true });
    run("apt-get", ["install", "-y", "-qq", "chromium", "fonts-liberation"], { quiet: true });
  } else {
    run("playwright", ["install", "chromium"]);
  }
}

export function browserOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  };
}
