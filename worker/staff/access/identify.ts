import { timingSafeEqual } from "hono/utils/buffer";
import type { Failure, Result } from "#app/lib/result.ts";
import { denials, keyHolder, type Actor } from "#domain/staff/access.ts";
import { cookieHeader, sessionCookieName } from "#worker/cookies.ts";
import { database } from "#worker/db/database.ts";
import { presentToken } from "#worker/db/team/tokens.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { hashOf, tokenPrefix } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";
import type { Accounts } from "./auth.ts";

export type Identified = Result<{ actor: Actor }>;

/** Imported here, so that only a request with a session or a password loads the library. */
export async function openAccounts(invocation: Invocation, staffKey: string): Promise<Accounts> {
  return (await import("./auth.ts")).accountsFor(invocation, staffKey);
}

/** Only a wrong guess is counted, so that a guesser at the same address cannot lock staff out. */
async function wrongGuess({ request, env }: Invocation, denial: Failure): Promise<Failure> {
  log("staff_key_refused");
  return (await isWithinLimit(env.WRONG_KEY_LIMIT, request)) ? denial : denials.tooManyGuesses;
}

export async function checkKey(
  invocation: Invocation,
  staffKey: string,
  given: string,
): Promise<Identified> {
  return (await timingSafeEqual(staffKey, given.trim()))
    ? { ok: true, actor: keyHolder }
    : wrongGuess(invocation, denials.wrongKey);
}

async function checkToken(invocation: Invocation, given: string): Promise<Identified> {
  const token = await presentToken(database(invocation.env), await hashOf(given));
  if (!token) return wrongGuess(invocation, denials.wrongToken);
  return { ok: true, actor: { id: token.id, name: `Token “${token.name}”`, rank: token.kind } };
}

/** SameSite trusts a sibling subdomain; this does not. */
export function isFromAnotherOrigin({ headers, url }: Request): boolean {
  const origin = headers.get("Origin");
  const site = headers.get("Sec-Fetch-Site");
  return (
    site === "cross-site" ||
    site === "same-site" ||
    (origin !== null && origin !== new URL(url).origin)
  );
}

/** Turns the key, a token or a session cookie into an actor. */
export async function identify(invocation: Invocation): Promise<Identified> {
  const { request, env } = invocation;
  const { staffKey } = readSettings(env);
  if (!staffKey) return denials.locked;

  const bearer = request.headers.get("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
  if (bearer) {
    const isToken = bearer.startsWith(tokenPrefix) && !(await timingSafeEqual(staffKey, bearer));
    return isToken ? checkToken(invocation, bearer) : checkKey(invocation, staffKey, bearer);
  }
  if (!cookieHeader(request).includes(sessionCookieName) || isFromAnotherOrigin(request))
    return denials.signedOut;
  const actor = await (await openAccounts(invocation, staffKey)).actor();
  return actor ? { ok: true, actor } : denials.signedOut;
}
