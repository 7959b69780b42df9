import type { ComponentType, ReactNode } from "react";
import { CatalogueContext, SiteContext } from "./use-edition.ts";

type Props<Own> = { of: ComponentType<Own>; /** The JSON that `Island` made. */ given: string };

/** An island, as the server and the browser both render it. */
export function IslandRoot<Own>({ of: Component, given }: Props<Own>): ReactNode {
  const { site, catalogue = null, props } = JSON.parse(given);
  return (
    <SiteContext value={site}>
      <CatalogueContext value={catalogue}>
        <Component {...props} />
      </CatalogueContext>
    </SiteContext>
  );
}
