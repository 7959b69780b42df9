import { bookingOrigins } from "#domain/site/booking.ts";
import type { SiteSettings } from "#domain/site/site.ts";

/** Just the outside services that are set. A visit loads one document, so every page allows all. */
function embedSources(site: SiteSettings): Record<"script" | "frame" | "connect", string[]> {
  const sources = { script: [] as string[], frame: [] as string[], connect: [] as string[] };
  if (site.recaptchaSiteKey) {
    sources.script.push("https://www.google.com/recaptcha/", "https://www.gstatic.com/recaptcha/");
    sources.frame.push(
      "https://www.google.com/recaptcha/",
      "https://recaptcha.google.com/recaptcha/",
    );
    sources.connect.push("https://www.google.com/recaptcha/");
  }
  if (Object.values(site.buyButtons).some(Boolean)) {
    sources.script.push("https://js.stripe.com");
    sources.frame.push("https://js.stripe.com");
  }
  if (site.bookingUrl) sources.frame.push(...bookingOrigins(site.bookingUrl));
  for (const video of Object.values(site.videos))
    if (video) sources.frame.push(new URL(video.embedUrl).origin);
  return sources;
}

/** Inline scripts are allowed by hash: a nonce stored with a cached page would protect nothing. */
export function contentSecurityPolicy(site: SiteSettings, scriptHashes: string[]): string {
  const { script, frame, connect } = embedSources(site);
  const directives = {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...scriptHashes.map((hash) => `'sha256-${hash}'`), ...script],
    "style-src": ["'self'", "'unsafe-inline'"],
    "connect-src": ["'self'", ...connect],
    "frame-src": frame.length > 0 ? [...new Set(frame)] : ["'none'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'none'"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}
