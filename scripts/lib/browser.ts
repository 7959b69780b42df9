import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "playwright";
import { run } from "./run.ts";

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** The build without the browser's own interface runs the tests in two thirds of the time. */
export const headlessShell = (): string | undefined => findProgram("chromium-headless-shell");

function findChromium(preferred?: string): string | undefined {
  const downloaded = [chromium.executablePath()].find(existsSync);
  return (
    process.env.CHROMIUM_PATH ||
    (preferred ?? findProgram("chromium", "chromium-browser") ?? downloaded)
  );
}

export function installBrowser(): void {
  if (findChromium()) return;
  console.log("Installing Chromium ...");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", ["update"], { quiet: true });
    const packages = ["chromium", "chromium-headless-shell", "fonts-liberation"];
    run("apt-get", ["install", "-y", "-qq", ...packages], { quiet: true });
  } else {
    run("playwright", ["install", "chromium"]);
  }
}

export function browserOptions(preferred?: string): LaunchOptions {
  return {
    executablePath: findChromium(preferred),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  };
}
