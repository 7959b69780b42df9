import type { Env } from "./env.ts";

export const loopbackHost = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Cloudflare passes plain http to a Worker unless the domain is set to refuse it. */
export function redirectToHttps(request: Request, env: Env): Response | null {
  // Read directly, so that serving a cached page does not load the settings' rules.
  if (request.url.startsWith("https:") || String(env.LOCAL_MODE).trim() === "true") return null;
  const url = new URL(request.url);
  if (loopbackHost.test(url.hostname)) return null;
  url.protocol = "https:";
  // A 308 keeps the method and the body, so a form that was posted is not lost.
  return Response.redirect(url.href, 308);
}
