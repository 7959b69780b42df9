import { spawnSync } from "node:child_process";

/** Runs a program, and ends this one if it fails. A quiet program is heard only when it fails. */
export function run(program: string, args: string[], { quiet = false } = {}): void {
  const { status, error, output } = spawnSync(program, args, {
    stdio: quiet ? "pipe" : "inherit",
    encoding: "utf8",
  });
  if (status === 0) return;
  console.error(error?.message ?? output.join(""));
  console.error(`Failed: ${program} ${args.join(" ")}`);
  process.exit(status ?? 1);
}
