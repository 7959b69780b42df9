import type { Env } from "./env.ts";
import { readSettings } from "./settings.ts";

export const loopbackHost = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Cloudflare passes plain http to a Worker unless the domain is set to refuse it. */
export function redirectToHttps(request: Request, env: Env): Response | null {
  if (request.url.startsWith("https:") || readSettings(env).site.localMode) return null;
  const url = new URL(request.url);
  if (loopbackHost.test(url.hostname)) return null;
  url.protocol = "https:";
  // A 308 keeps the method and the body, so a form that was posted is not lost.
  return Response.redirect(url.href, 308);
}
