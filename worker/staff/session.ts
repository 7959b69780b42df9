import { timingSafeEqual } from "hono/utils/buffer";
import { parseSigned, serialize, serializeSigned, type CookieOptions } from "hono/utils/cookie";
import type { Denial } from "#domain/staff/access.ts";
import { hour } from "#domain/time/durations.ts";
import { cookieHeader, privateCookie } from "#worker/cookies.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { readSettings } from "#worker/settings.ts";

const cookieName = "staff_session";
const sessionLifetime = 12 * hour;

function sessionCookie(request: Request, lifetime: number): CookieOptions {
  return { ...privateCookie(request, lifetime), path: "/", sameSite: "Strict" };
}

/** The right key always passes, so that a guesser at the same address cannot lock staff out. */
async function keyDenial(
  { request, env }: Invocation,
  staffKey: string,
  given: string,
): Promise<Denial | null> {
  if (await timingSafeEqual(staffKey, given.trim())) return null;
  log("staff_key_refused");
  return (await isWithinLimit(env.WRONG_KEY_LIMIT, request)) ? "wrong-key" : "limited";
}

/** The cookie holds its own expiry, signed with the key, so a new key ends every session. */
export async function signIn(
  invocation: Invocation,
  given: string,
): Promise<{ cookie: string } | { denial: Denial }> {
  const { staffKey } = readSettings(invocation.env);
  if (!staffKey) return { denial: "locked" };
  const denial = await keyDenial(invocation, staffKey, given);
  if (denial) return { denial };
  const expiry = String(Date.now() + sessionLifetime);
  return {
    cookie: await serializeSigned(
      cookieName,
      expiry,
      staffKey,
      sessionCookie(invocation.request, sessionLifetime),
    ),
  };
}

export function signOutCookie({ request }: Invocation): string {
  return serialize(cookieName, "", sessionCookie(request, 0));
}

/** SameSite trusts a sibling subdomain; this does not. */
function isFromAnotherOrigin({ headers, url }: Request): boolean {
  const origin = headers.get("Origin");
  const site = headers.get("Sec-Fetch-Site");
  return (
    site === "cross-site" ||
    site === "same-site" ||
    (origin !== null && origin !== new URL(url).origin)
  );
}

/** Why this request may not act as staff, or `null` if it may. */
export async function staffDenial(invocation: Invocation): Promise<Denial | null> {
  const { request, env } = invocation;
  const { staffKey } = readSettings(env);
  if (!staffKey) return "locked";

  const bearer = request.headers.get("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
  if (bearer) return keyDenial(invocation, staffKey, bearer);

  if (isFromAnotherOrigin(request)) return "signed-out";
  const cookies = await parseSigned(cookieHeader(request), staffKey, cookieName);
  return Number(cookies[cookieName]) > Date.now() ? null : "signed-out";
}
