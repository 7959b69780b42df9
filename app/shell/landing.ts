import { recall, remember } from "#app/lib/tab-storage.ts";
import { campaignTagsOf } from "#domain/lead/attribution.ts";

/** Notes how this visit began, in the tab alone. It leaves the browser only with a form. */
export function rememberLanding(): void {
  const tags = campaignTagsOf(new URLSearchParams(location.search));
  const from = document.referrer && new URL(document.referrer).host;
  const referrer = from && from !== location.host ? from : undefined;
  if (recall("landing") && Object.keys(tags).length === 0) return;
  // A secret link's token must not reach a lead.
  remember("landing", {
    landingPage: location.pathname.slice(0, 500).replace(/\w{64}/, ""),
    referrer,
    ...tags,
  });
}

export function recallLanding(): unknown {
  return recall("landing");
}
