import { spawn } from "node:child_process";
import { globSync } from "node:fs";
import { expect } from "playwright/test";
import { Builder } from "selenium-webdriver";
import { findProgram } from "#scripts/lib/browser.ts";
import { freePort } from "#scripts/lib/free-port.ts";

const firefox = findProgram("firefox-esr", "firefox");
const [miniBrowser] = globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser");

export const engines = {
  WebKit: {
    needs: "Debian's webkit2gtk-driver and xvfb",
    isPresent: Boolean(miniBrowser && findProgram("WebKitWebDriver") && findProgram("xvfb-run")),
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: miniBrowser, args: ["--automation"] },
    },
  },
  Firefox: {
    needs: "Firefox and geckodriver",
    isPresent: Boolean(firefox && findProgram("geckodriver")),
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: firefox, args: ["-headless"] },
    },
  },
};

/** Runs `work` with a real browser, through its own WebDriver server on loopback. */
export async function withEngine({ command, capabilities }, work) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn(program, args, { stdio: "ignore", detached: true });
  const url = `http://127.0.0.1:${port}`;
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await work(driver).finally(() => driver.quit());
  } finally {
    process.kill(-server.pid);
  }
}
