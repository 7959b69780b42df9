import { sha256 } from "hono/utils/crypto";
import { editionHeader, partsPath } from "#domain/site/parts.ts";
import { day, second } from "#domain/time/durations.ts";
import {
  cachedEdition,
  markIfStale,
  recentEdition,
  type CachedEdition,
} from "#worker/edition/cache.ts";
import { listingOf } from "#worker/edition/listing.ts";
import type { Env } from "#worker/env.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";
import { cacheKeyOf, mayHaveKey } from "./cache-key.ts";
import { officeDate } from "./office-date.ts";

type Page = { body: Blob; headers: Headers; etag: string };
type Render = (request: Request) => Promise<Response>;

// Pages and their parts, of about 80 KB each, in an isolate of 128 MB.
const maxPagesInMemory = 300;

/** All that a page depends on besides its key and the build. When any of it changes, memory starts afresh. */
type Memory = {
  env: Env;
  date: string;
  edition: number;
  pages: Map<string, Page>;
  /** The key of each address that was lately asked for, since parsing an address costs more than serving it. */
  keys: Map<string, string | null>;
};

let memory: Memory | undefined;

function currentMemory(env: Env, edition: number): Memory {
  const date = officeDate();
  if (memory?.env !== env || memory.date !== date || memory.edition !== edition)
    memory = { env, date, edition, pages: new Map(), keys: new Map() };
  return memory;
}

function keepLatest<Value>(kept: Map<string, Value>, name: string, value: Value): Value {
  kept.set(name, value);
  const [oldest = ""] = kept.keys();
  if (kept.size > maxPagesInMemory) kept.delete(oldest);
  return value;
}

/** The settings are taken unchecked, so that a cached page loads no zod. The random build id salts them. */
async function versionOf({ env, date, edition }: Memory, key: string): Promise<string> {
  const settings = Object.entries(env).filter(([, value]) => typeof value !== "object");
  return String(await sha256(JSON.stringify([BUILD_ID, settings.toSorted(), date, edition, key])));
}

function reply(request: Request, { body, headers, etag }: Page, copy: CachedEdition): Response {
  const isKnown = request.headers.get("If-None-Match")?.includes(etag);
  const response = isKnown
    ? new Response(null, { status: 304, headers })
    : new Response(body, { headers });
  markIfStale(response.headers, copy);
  return response;
}

/** From the data centre's cache, or rendered and put there. A `Response` is one that may not be kept. */
async function fetchPage(
  invocation: Invocation,
  key: string,
  current: Memory,
  render: Render,
): Promise<Page | Response> {
  const version = await versionOf(current, key);
  const sharedKey = new URL(`/page-cache/${version}`, key).href;
  const shared = await caches.default.match(sharedKey).catch(() => undefined);
  // Rendered from the key alone: nothing of this visitor's request can get into the page.
  const response = shared ?? (await render(new Request(key)));
  // It may have been rendered from a newer edition than its key names.
  const isOfKey = response.headers.get(editionHeader) === String(current.edition);
  if (response.status !== 200 || response.headers.has("Set-Cookie") || !isOfKey) return response;

  // A Blob is shared by every reply, where a buffer would be copied for each.
  const body = await response.blob();
  const headers = new Headers(response.headers);
  if (!shared) {
    const kept = new Response(body, { headers });
    kept.headers.set("Cache-Control", `max-age=${day / second}`);
    afterReply(invocation, "page_not_cached", () => caches.default.put(sharedKey, kept));
  }
  const etag = `"${version.slice(0, 24)}"`;
  for (const name of ["Age", "CF-Cache-Status", "Date", "Expires", "Last-Modified"])
    headers.delete(name);
  // Browsers must ask each time, or a page could outlive the scripts of its deploy.
  headers.set("Cache-Control", "no-cache");
  // Said either way, since a 304 leaves in place any header that it does not send.
  headers.set("Server-Timing", "fresh");
  headers.set("ETag", `W/${etag}`);
  return { body, headers, etag };
}

function serve(
  invocation: Invocation,
  copy: CachedEdition,
  render: Render,
): Response | Promise<Response> {
  const { request, env } = invocation;
  const current = currentMemory(env, copy.id);
  const { pages, keys } = current;
  const key =
    keys.get(request.url) ??
    keepLatest(keys, request.url, cacheKeyOf(listingOf(copy), new URL(request.url)));
  if (!key) return render(request);
  if (!copy.changes) return render(new Request(key));
  const known = pages.get(key);
  if (known) return reply(request, known, copy);

  return (async () => {
    const page = await fetchPage(invocation, key, current, render);
    if (page instanceof Response) return page;
    keepLatest(pages, key, page);
    return reply(request, page, copy);
  })();
}

/** Serves a public page or its part, rendering it at most once; gives `null` for a request that cannot be for one. */
export function servePublicPage(
  invocation: Invocation,
  render: Render,
): Response | Promise<Response> | null {
  const { request } = invocation;
  if (request.method !== "GET" && request.method !== "HEAD") return null;
  if (!memory?.keys.has(request.url) && !mayHaveKey(new URL(request.url))) return null;
  const serveFrom = (copy: CachedEdition): Response | Promise<Response> =>
    serve(invocation, copy, render);
  const copy = (request.url.includes(`${partsPath}/`) ? recentEdition : cachedEdition)(invocation);
  return copy instanceof Promise ? copy.then(serveFrom) : serveFrom(copy);
}
