import type { StoredEdition } from "#domain/edition/business.ts";
import { day, minute, second } from "#domain/time/durations.ts";
import { readLatestEdition } from "#worker/db/latest-edition.ts";
import type { Env } from "#worker/env.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";
import { logError } from "#worker/log.ts";

/** The edition as it was at `readAt`. The isolate holds one, and so does the data centre's cache. */
export type CachedEdition = StoredEdition & { readAt: number };

const freshFor = minute;
// Sooner than it goes stale, so that a busy isolate never serves a stale page.
const refreshAfter = 45 * second;
const pauseBetweenTries = 5 * second;
const longestWait = 2 * second;

/** With no copy and no D1, pages show no price, and are not kept. */
const unreadable: CachedEdition = { id: -1, changes: null, readAt: 0 };

type Held = { copy?: CachedEdition; triedAt: number; failedAt: number };

const held = new WeakMap<Env, Held>();

const isYoungerThan = (age: number, { readAt }: CachedEdition): boolean =>
  Math.abs(Date.now() - readAt) < age;

const sharedKey = ({ request }: Invocation): string =>
  new URL("/page-cache/edition", request.url).href;

function heldFor({ env }: Invocation): Held {
  const state = held.get(env) ?? { triedAt: 0, failedAt: 0 };
  held.set(env, state);
  return state;
}

/** Keeps the newer of this copy and the isolate's, so that a slow read cannot replace a later one. */
function hold(invocation: Invocation, copy: CachedEdition): CachedEdition {
  const state = heldFor(invocation);
  if (!state.copy || state.copy.readAt <= copy.readAt || state.copy.readAt > Date.now())
    state.copy = copy;
  return state.copy;
}

async function readFromCache(invocation: Invocation): Promise<CachedEdition | undefined> {
  const shared = await caches.default.match(sharedKey(invocation)).catch(() => undefined);
  return shared ? hold(invocation, await shared.json()) : heldFor(invocation).copy;
}

/** Asks D1, and gives the answer to the isolate and the data centre. */
export async function rereadEdition(invocation: Invocation): Promise<CachedEdition> {
  const readAt = Date.now();
  const copy = hold(invocation, { ...(await readLatestEdition(invocation.env)), readAt });
  const kept = Response.json(copy, {
    headers: { "Cache-Control": `max-age=${(365 * day) / second}` },
  });
  afterReply(invocation, "edition_not_cached", () =>
    caches.default.put(sharedKey(invocation), kept),
  );
  return copy;
}

async function editionYoungerThan(age: number, invocation: Invocation): Promise<CachedEdition> {
  const own = heldFor(invocation).copy;
  if (own && isYoungerThan(age, own)) return own;
  const shared = await readFromCache(invocation);
  return shared && isYoungerThan(age, shared) ? shared : rereadEdition(invocation);
}

/** Under a minute old, which may cost one read. It throws if D1 does. */
export const readEdition = (invocation: Invocation): Promise<CachedEdition> =>
  editionYoungerThan(freshFor, invocation);

/** As `readEdition`, but if D1 is down or slow it gives what there is. */
export async function readEditionIfQuick(invocation: Invocation): Promise<CachedEdition> {
  const state = heldFor(invocation);
  if (state.copy && isYoungerThan(freshFor, state.copy)) return state.copy;
  if (Math.abs(Date.now() - state.failedAt) < pauseBetweenTries) return state.copy ?? unreadable;
  const reading = readEdition(invocation).catch((error: unknown) =>
    logError("edition_not_read", error),
  );
  invocation.context.waitUntil(reading);
  const copy = await Promise.race([reading, scheduler.wait(longestWait)]);
  if (!copy) state.failedAt = Date.now();
  return copy ?? state.copy ?? unreadable;
}

/** Lets one request in every few seconds ask D1, so that an outage does not bring a query from each. */
function mayTry(invocation: Invocation): boolean {
  const state = heldFor(invocation);
  if (Math.abs(Date.now() - state.triedAt) < pauseBetweenTries) return false;
  state.triedAt = Date.now();
  return true;
}

function refreshIfOld(invocation: Invocation, copy: CachedEdition): CachedEdition {
  if (!isYoungerThan(refreshAfter, copy) && mayTry(invocation))
    afterReply(invocation, "edition_not_read", () => editionYoungerThan(refreshAfter, invocation));
  return copy;
}

/** For a page: any copy, however old, with no wait for D1. A warm isolate gives it without a promise. */
export function cachedEdition(invocation: Invocation): CachedEdition | Promise<CachedEdition> {
  const own = held.get(invocation.env)?.copy;
  if (own) return refreshIfOld(invocation, own);
  return readFromCache(invocation).then((shared) =>
    shared ? refreshIfOld(invocation, shared) : readEditionIfQuick(invocation),
  );
}

/** For a part, which must show no old price. It waits for D1 only if the cached one is stale. */
export function recentEdition(invocation: Invocation): CachedEdition | Promise<CachedEdition> {
  const own = held.get(invocation.env)?.copy;
  return own && isYoungerThan(freshFor, own)
    ? refreshIfOld(invocation, own)
    : readEditionIfQuick(invocation);
}

/** Tells the page's scripts to check the edition once. It is a header because the cached body cannot change. */
export function markIfStale(headers: Headers, copy: CachedEdition): void {
  if (!isYoungerThan(freshFor, copy)) headers.set("Server-Timing", "stale");
}
