import { spawn } from "node:child_process";
import { expect, test } from "playwright/test";
import { freePort } from "#scripts/lib/free-port.ts";
import { newStateDir } from "#scripts/lib/scratch-site.ts";

test("npm start serves the site, and stops it when npm alone is told to stop", async () => {
  const port = await freePort();
  const npm = spawn("npm", ["start"], {
    env: { ...process.env, PORT: String(port), STATE_DIR: newStateDir() },
    stdio: "ignore",
  });
  const health = () =>
    fetch(`http://127.0.0.1:${port}/api/health`).then(
      ({ status }) => status,
      () => "no answer",
    );
  await expect.poll(health, { timeout: 60_000 }).toBe(200);
  npm.kill("SIGTERM");
  await expect.poll(health).toBe("no answer");
});
