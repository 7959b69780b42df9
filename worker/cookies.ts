import type { CookieOptions } from "hono/utils/cookie";

/** Scripts never read our cookies. Locally there is no https for `Secure` to require. */
export function privateCookie(request: Request, lifetime: number): CookieOptions {
  return { httpOnly: true, secure: request.url.startsWith("https:"), maxAge: lifetime / 1000 };
}

export function cookieHeader(request: Request): string {
  return request.headers.get("Cookie") ?? "";
}

export const sessionCookieName = "staff_session";
