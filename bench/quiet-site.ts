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

/** The whole body, or an error: a quick failure must never pass for a quick answer. */
export async function bodyOf(reply: Promise<Response>): Promise<string> {
  const response = await reply;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.text();
}
