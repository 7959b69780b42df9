import { editionHeader, partsPath } from "#domain/site/parts.ts";
import { minute, second } from "#domain/time/durations.ts";
import { parse, stampOf } from "./page.ts";

/** `html` is `null` where the address is no public page. */
type Part = { html: Promise<string | null>; askedAt: number };

const lifetime = minute;
const patience = 20 * second;

export const build = stampOf(document, "build");

const parts = new Map<string, Part>();
let newestEdition = -1;

const addressOf = ({ pathname, search }: URL | Location): string => pathname + search;

async function request(address: string): Promise<string | null> {
  const reply = await fetch(partsPath + address, { signal: AbortSignal.timeout(patience) });
  if (!reply.ok) return null;
  const edition = Number(reply.headers.get(editionHeader));
  if (newestEdition >= 0 && edition > newestEdition) parts.clear();
  newestEdition = Math.max(edition, newestEdition);
  return reply.text();
}

/**
 * A public page without its stylesheet and script, under a minute old. It throws if the site cannot
 * be reached, unless `anyAge` lets an older copy stand in.
 */
export function partOf(url: URL | Location, anyAge = false): Promise<string | null> {
  const address = addressOf(url);
  const kept = parts.get(address);
  if (kept && Math.abs(Date.now() - kept.askedAt) < lifetime) return kept.html;

  const html = request(address);
  parts.set(address, { html, askedAt: Date.now() });
  // Neither a failure nor a refusal is kept.
  const takeBack = (): unknown => (kept ? parts.set(address, kept) : parts.delete(address));
  html.then((text) => text ?? takeBack(), takeBack);
  return anyAge && kept ? html.catch(() => kept.html) : html;
}

/** `null` for a page that needs a real load: a private one, or one of another build. */
export async function pageAt(url: URL | Location, anyAge?: boolean): Promise<Document | null> {
  const html = await partOf(url, anyAge);
  const page = html ? parse(html) : null;
  return page && stampOf(page, "build") === build ? page : null;
}

export function forgetPart(url: Location): void {
  parts.delete(addressOf(url));
}
