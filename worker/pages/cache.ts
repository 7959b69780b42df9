import { sha256 } from "hono/utils/crypto";
import { day, second } from "#domain/time/durations.ts";
import type { Env } from "#worker/env.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";
import { cacheKeyOf } from "./cache-key.ts";
import { officeDate } from "./office-date.ts";

type Page = { body: Blob; headers: Headers; etag: string };
type Render = (request: Request) => Promise<Response>;

// About 100 KB each, in an isolate of 128 MB.
const maxPagesInMemory = 200;

/** All that a page depends on besides its key and the build. When either changes, memory starts afresh. */
let memory: { env: Env; date: string; pages: Map<string, Page> } | undefined;

function currentMemory(env: Env): NonNullable<typeof memory> {
  const date = officeDate();
  if (memory?.env !== env || memory.date !== date) memory = { env, date, pages: new Map() };
  return memory;
}

/** The settings are taken unchecked, so that a cached page loads no zod. The random build id salts them. */
async function versionOf(env: Env, date: string, key: string): Promise<string> {
  const settings = Object.entries(env).filter(([, value]) => typeof value !== "object");
  return String(await sha256(JSON.stringify([BUILD_ID, settings.toSorted(), date, key])));
}

function reply(request: Request, { body, headers, etag }: Page): Response {
  if (request.headers.get("If-None-Match")?.includes(etag))
    return new Response(null, { status: 304, headers });
  return new Response(body, { headers });
}

/** From the data centre's cache, or rendered and put there. A `Response` is one that may not be kept. */
async function fetchPage(
  invocation: Invocation,
  key: string,
  version: string,
  render: Render,
): Promise<Page | Response> {
  const sharedKey = new URL(`/page-cache/${version}`, key).href;
  const shared = await caches.default.match(sharedKey).catch(() => undefined);
  // Rendered from the key alone: nothing of this visitor's request can get into the page.
  const response = shared ?? (await render(new Request(key)));
  if (response.status !== 200 || response.headers.has("Set-Cookie")) return response;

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
  headers.set("ETag", `W/${etag}`);
  return { body, headers, etag };
}

/** Serves a public page, rendering it at most once; gives `null` for any other request. */
export function servePublicPage(
  invocation: Invocation,
  render: Render,
): Response | Promise<Response> | null {
  const { request, env } = invocation;
  if (request.method !== "GET" && request.method !== "HEAD") return null;
  const { date, pages } = currentMemory(env);

  // Most requests are for their own key, and need no parsing.
  const key = pages.has(request.url) ? request.url : cacheKeyOf(new URL(request.url));
  if (!key) return null;
  const known = pages.get(key);
  if (known) return reply(request, known);

  return (async () => {
    const page = await fetchPage(invocation, key, await versionOf(env, date, key), render);
    if (page instanceof Response) return page;
    for (const oldest of [...pages.keys()].slice(0, 1 - maxPagesInMemory)) pages.delete(oldest);
    pages.set(key, page);
    return reply(request, page);
  })();
}
