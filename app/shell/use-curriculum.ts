import { createContext, use } from "react";
import type { Curriculum } from "#domain/catalogue/catalogue.ts";

export const CurriculumContext = createContext<Curriculum | null>(null);

/** The courses in full, for the pages that describe them. The form, the estimate and the desk do without it. */
export function useCurriculum(): Curriculum {
  const curriculum = use(CurriculumContext);
  if (!curriculum) throw new Error("No curriculum has been provided");
  return curriculum;
}
