// Every npm command starts here. It is plain JavaScript so that it runs on Node 20, finds a Node
// that the stack supports, installs the packages and hands over to scripts/<command>.ts.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const [command, ...commandArguments] = process.argv.slice(2);

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {string} */
function suitableNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 22)) return process.execPath;

  const prefix = join(root, ".node");
  const node = join(prefix, "bin", "node");
  if (existsSync(node)) return node;

  console.log(`Node ${process.versions.node} is too old; fetching Node 24 into .node ...`);
  const create = ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=24"];
  spawnSync("micromamba", create, { stdio: "inherit" });
  if (existsSync(node)) return node;
  return fail("Install Node 24 (22.22 at the least) from https://nodejs.org, then try again.");
}

/** @param {NodeJS.ProcessEnv} env */
function installPackages(env) {
  const stamp = join(root, "node_modules", ".installed-lock");
  const lock = readFileSync(join(root, "package-lock.json"));
  const lockHash = createHash("sha256").update(lock).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockHash) return;

  console.log("Installing packages ...");
  const install = "npm ci --include=dev --no-audit --no-fund --loglevel=error";
  const { status } = spawnSync(install, { cwd: root, env, stdio: "inherit", shell: true });
  if (status !== 0) fail("The packages could not be installed.");
  writeFileSync(stamp, lockHash);
}

const node = suitableNode();
const env = {
  ...process.env,
  PATH: [dirname(node), join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
};
installPackages(env);

// The IPC channel closes when this process dies, however it dies, which tells a server to stop.
const child = spawn(node, [join("scripts", `${command}.ts`), ...commandArguments], {
  cwd: root,
  env,
  stdio: ["inherit", "inherit", "inherit", "ipc"],
});
process.on("SIGINT", () => child.kill("SIGINT"));
process.on("SIGTERM", () => child.kill("SIGTERM"));
child.on("exit", (code) => process.exit(code ?? 1));
