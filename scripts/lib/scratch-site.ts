import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { demoSettings, newStaffKey } from "./local-settings.ts";
import { migrate } from "./prepare.ts";
import { serve, type ServeOptions, type Server } from "./serve.ts";

const emptyState = "build/empty-state";

/** Migrates once what every scratch site copies. Call it before starting several at once. */
export function prepareEmptyState(): void {
  migrate(emptyState);
}

export function newStateDir(): string {
  prepareEmptyState();
  const stateDir = mkdtempSync(join(tmpdir(), "site-state-"));
  cpSync(emptyState, stateDir, { recursive: true });
  return stateDir;
}

export type ScratchSite = Server & { staffKey: string; stop: () => Promise<void> };

/** The production build on a free port, with demo settings and an empty database of its own. */
export async function startScratchSite(options: Partial<ServeOptions> = {}): Promise<ScratchSite> {
  const stateDir = newStateDir();
  const settings = { ...demoSettings, STAFF_KEY: newStaffKey(), ...options.settings };
  const server = await serve({ port: 0, stateDir, ...options, settings });
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> =>
    (stopping ??= server.miniflare.dispose().then(() => rmSync(stateDir, { recursive: true })));
  return { ...server, staffKey: settings.STAFF_KEY, stop };
}
