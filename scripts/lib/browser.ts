import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "playwright";
import { run } from "./run.ts";

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

function findChromium(): string | undefined {
  const downloaded = [chromium.executablePath()].find(existsSync);
  return process.env.CHROMIUM_PATH || (findProgram("chromium", "chromium-browser") ?? downloaded);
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
