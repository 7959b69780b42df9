import { startScratchSite, type ScratchSite } from "#scripts/lib/scratch-site.ts";
import type { ServeOptions } from "#scripts/lib/serve.ts";

export const quiet: Partial<ServeOptions> = { handleStructuredLogs: () => {} };

export async function withSite<Result>(
  work: (site: ScratchSite) => Promise<Result>,
  settings?: ServeOptions["settings"],
): Promise<Result> {
  const site = await startScratchSite({ ...quiet, settings });
  try {
    return await work(site);
  } finally {
    await site.stop();
  }
}
