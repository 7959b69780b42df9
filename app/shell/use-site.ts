import { createContext, use } from "react";
import type { Site } from "#domain/site/site.ts";

// Read from the router instead, it would make everything that uses it render twice for each click.
export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error("The root loader has not run");
  return site;
}
