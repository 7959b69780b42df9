// Every npm command starts here. It installs the packages, and hands over to scripts/<command>.ts.
import { spawn, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const root = dirname(import.meta.dirname);
const [command, ...commandArguments] = process.argv.slice(2);

function installPackages(env: NodeJS.ProcessEnv): void {
  const stamp = join(root, "node_modules", ".installed-lock");
  const lockHash = hash("sha256", readFileSync(join(root, "package-lock.json")));
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockHash) return;

  console.log("Installing packages ...");
  const install = "npm ci --include=dev --no-audit --no-fund --loglevel=error";
  const { status } = spawnSync(install, { cwd: root, env, stdio: "inherit", shell: true });
  if (status !== 0) {
    console.error("The packages could not be installed.");
    process.exit(1);
  }
  writeFileSync(stamp, lockHash);
}

const env = {
  ...process.env,
  PATH: [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
};
installPackages(env);

// The IPC channel closes when this process dies, however it dies, which tells a server to stop.
const child = spawn(process.execPath, [join("scripts", `${command}.ts`), ...commandArguments], {
  cwd: root,
  env,
  stdio: ["inherit", "inherit", "inherit", "ipc"],
});
process.on("SIGINT", () => child.kill("SIGINT"));
process.on("SIGTERM", () => child.kill("SIGTERM"));
child.on("exit", (code) => process.exit(code ?? 1));
