import { repairedPairs } from "#domain/site/page-query.ts";
export const attributionLabels = {
  landingPage: "Landing page",
  referrer: "Referring site",
  utm_source: "utm_source",
  utm_medium: "utm_medium",
  utm_campaign: "utm_campaign",
  utm_term: "utm_term",
  utm_content: "utm_content",
  utm_id: "utm_id",
};

export type Attribution = Partial<Record<keyof typeof attributionLabels, string>>;

export function campaignTagsOf(query: URLSearchParams): Attribution {
  const tags = repairedPairs(query).filter(
    ([name]) => name.startsWith("utm_") && name in attributionLabels,
  );
  // Bounded here too, so that no link can push a submission past the body limit.
  return Object.fromEntries(tags.map(([name, value]) => [name, value.slice(0, 500)]));
}
