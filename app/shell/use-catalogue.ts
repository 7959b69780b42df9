import { createContext, use } from "react";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";

export const CatalogueContext = createContext<Catalogue | null>(null);

/** The courses and prices in force, for whatever takes or shows an order. */
export function useCatalogue(): Catalogue {
  const catalogue = use(CatalogueContext);
  if (!catalogue) throw new Error("No catalogue has been provided");
  return catalogue;
}
