import { createContext, use, type Context } from "react";
import type { Catalogue, Curriculum } from "#domain/catalogue/catalogue.ts";
import type { Site } from "#domain/site/site.ts";

// Contexts, since an island has no router to read them from.
export const SiteContext = createContext<Site | null>(null);
export const CatalogueContext = createContext<Catalogue | null>(null);
export const CurriculumContext = createContext<Curriculum | null>(null);

function useProvided<Value>(context: Context<Value | null>, name: string): Value {
  const value = use(context);
  if (!value) throw new Error(`No ${name} has been provided`);
  return value;
}

export const useSite = (): Site => useProvided(SiteContext, "site");

/** The courses and prices in force, for whatever takes or shows an order. */
export const useCatalogue = (): Catalogue => useProvided(CatalogueContext, "catalogue");

/** The courses in full, for the pages that describe them. The form, the estimate and the desk do without it. */
export const useCurriculum = (): Curriculum => useProvided(CurriculumContext, "curriculum");
