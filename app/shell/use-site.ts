import { useRouteLoaderData } from "react-router";
import type { Site } from "#domain/site/site.ts";

export function useSite(): Site {
  const site = useRouteLoaderData<Site>("root");
  if (!site) throw new Error("The root loader has not run");
  return site;
}
