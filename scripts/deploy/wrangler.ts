import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Wrangler = {
  /** Runs a command that the owner sees and may answer. Throws if it fails. */
  run: (...args: string[]) => void;
  /** Runs `wrangler deploy`, and gives the new version's id. There is none if the owner declined. */
  deploy: (...args: string[]) => string | undefined;
  /** Runs a command for its output, with no prompts. */
  ask: (...args: string[]) => { ok: boolean; output: string };
};

export function outputOf(wrangler: Wrangler, ...args: string[]): string {
  const { ok, output } = wrangler.ask(...args);
  if (!ok) throw new Error(`Failed: wrangler ${args.join(" ")}\n${output}`);
  return output;
}

/** For what wrangler takes only as a file. No other user can read it, and it is gone afterwards. */
export function withFile<Value>(name: string, text: string, work: (path: string) => Value): Value {
  const privateFolder = mkdtempSync(join(tmpdir(), "site-deploy-"));
  try {
    const path = join(privateFolder, name);
    writeFileSync(path, text);
    return work(path);
  } finally {
    rmSync(privateFolder, { recursive: true });
  }
}
