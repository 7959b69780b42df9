import { timingSafeEqual } from "hono/utils/buffer";
import { parseSigned, serialize, serializeSigned, type CookieOptions } from "hono/utils/cookie";
import type { Result } from "#app/lib/result.ts";
import { denials, type Actor } from "#domain/staff/access.ts";
import { hour } from "#domain/time/durations.ts";
import { cookieHeader, privateCookie } from "#worker/cookies.ts";
import { database } from "#worker/db/database.ts";
import { endSession, hasEnded } from "#worker/db/sessions.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { readSettings } from "#worker/settings.ts";

const cookieName = "staff_session";
const sessionLifetime = 12 * hour;

function sessionCookie(request: Request, lifetime: number): CookieOptions {
  return { ...privateCookie(request, lifetime), path: "/", sameSite: "Strict" };
}

const keyHolder: Actor = { name: "Staff key" };

/** The right key always passes, so that a guesser at the same address cannot lock staff out. */
async function checkKey(
  { request, env }: Invocation,
  given: string,
): Promise<Result<{ staffKey: string }>> {
  const { staffKey } = readSettings(env);
  if (!staffKey) return denials.locked;
  if (await timingSafeEqual(staffKey, given.trim())) return { ok: true, staffKey };
  log("staff_key_refused");
  return (await isWithinLimit(env.WRONG_KEY_LIMIT, request))
    ? denials.wrongKey
    : denials.tooManyGuesses;
}

/** The cookie holds its own expiry and a random id, signed with the key, so a new key ends every session. */
export async function signIn(
  invocation: Invocation,
  given: string,
): Promise<Result<{ cookie: string }>> {
  const checked = await checkKey(invocation, given);
  if (!checked.ok) return checked;
  const session = `${Date.now() + sessionLifetime}-${crypto.randomUUID()}`;
  const options = sessionCookie(invocation.request, sessionLifetime);
  return {
    ok: true,
    cookie: await serializeSigned(cookieName, session, checked.staffKey, options),
  };
}

async function sessionOf({
  request,
  env,
}: Invocation): Promise<{ id: string; expiresAt: number } | null> {
  const { staffKey } = readSettings(env);
  if (!staffKey || isFromAnotherOrigin(request)) return null;
  const { [cookieName]: id } = await parseSigned(cookieHeader(request), staffKey, cookieName);
  const expiresAt = Number.parseInt(id || "");
  return id && expiresAt > Date.now() ? { id, expiresAt } : null;
}

/** Ends the session on the server too, so that a copy of the cookie opens nothing. */
export async function signOut(invocation: Invocation): Promise<{ cookie: string }> {
  const session = await sessionOf(invocation);
  if (session) await endSession(database(invocation.env), session);
  return { cookie: serialize(cookieName, "", sessionCookie(invocation.request, 0)) };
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

/** Turns a bearer key or a session cookie into an actor. */
export async function identify(invocation: Invocation): Promise<Result<{ actor: Actor }>> {
  const { request, env } = invocation;
  if (!readSettings(env).staffKey) return denials.locked;

  const bearer = request.headers.get("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
  if (bearer) {
    const checked = await checkKey(invocation, bearer);
    return checked.ok ? { ok: true, actor: keyHolder } : checked;
  }
  const session = await sessionOf(invocation);
  if (!session || (await hasEnded(database(env), session.id))) return denials.signedOut;
  return { ok: true, actor: keyHolder };
}
