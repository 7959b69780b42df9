import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { settingNames } from "#worker/settings.ts";

/** What `npm start` runs, in a process group of its own, so that all of it can be killed at once. */
export class SiteProcess {
  readonly #env: NodeJS.ProcessEnv;
  #child: ChildProcess | undefined;

  constructor(port: number, stateDir: string, staffKey: string) {
    const unset = Object.fromEntries(settingNames.map((name) => [name, ""]));
    this.#env = {
      ...process.env,
      ...unset,
      PORT: String(port),
      STATE_DIR: stateDir,
      STAFF_KEY: staffKey,
      LOCAL_MODE: "true",
    };
  }

  async start(): Promise<void> {
    const child = spawn(process.execPath, ["scripts/start.ts"], {
      env: this.#env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.#child = child;
    let errors = "";
    child.stderr?.on("data", (chunk) => (errors = (errors + chunk).slice(-2000)));
    await new Promise((resolve, reject) => {
      if (child.stdout)
        createInterface(child.stdout).on(
          "line",
          (line) => line.includes("Staff key") && resolve(null),
        );
      child.once("exit", () => reject(new Error(`The site did not start.\n${errors}`)));
    });
  }

  async kill(): Promise<void> {
    const child = this.#child;
    if (!child?.pid || child.exitCode !== null || child.signalCode) return;
    process.kill(-child.pid, "SIGKILL");
    await once(child, "close");
  }
}
