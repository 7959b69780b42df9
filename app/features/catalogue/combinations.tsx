import type { ReactNode } from "react";
import { useCatalogue, useCurriculum } from "#app/shell/use-edition.ts";
import type { Course } from "#content/courses.ts";
import { combinationsOf, coursePath } from "#domain/catalogue/catalogue.ts";
import { waterOf } from "#domain/catalogue/course-facts.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { requirePriceRow } from "#domain/pricing/price-book.ts";

export const combinationsId = "water";

/** The pairs that a course is sold in, each with its price and its own way to register. */
export function Combinations({ course }: { course: Course }): ReactNode {
  const curriculum = useCurriculum();
  const catalogue = useCatalogue();
  const pairs = combinationsOf(curriculum, course);
  const [first] = pairs;
  if (!first) return null;
  const isAdded = first.added.id === course.id;
  return (
    <section id={combinationsId} className="wrap my-12 sm:my-16">
      <h2 className="text-section">
        {isAdded ? "Choose the Water You Will Guard" : "Working at a Camp?"}
      </h2>
      <p className="muted mt-2">
        {isAdded ? (
          "This course is taken together with one of these specialties."
        ) : (
          <>
            Take this course together with{" "}
            <a href={coursePath(first.added)} className="link">
              {first.added.title}
            </a>
            .
          </>
        )}
      </p>
      <ul className="card mt-5 max-w-3xl divide-y divide-sand-200 px-5">
        {pairs.map(({ main, rowId }) => {
          const { name, individual } = requirePriceRow(catalogue, rowId);
          return (
            <li key={rowId} className="flex flex-wrap items-center gap-x-5 gap-y-2 py-4">
              <p className="mr-auto leading-snug font-semibold max-sm:w-full">
                {name} <span className="muted block text-sm font-normal">{waterOf(main)}</span>
              </p>
              <p className="font-display text-xl font-bold max-sm:mr-auto">
                {formatPrice(individual)}
              </p>
              <a
                href={registerHref({ type: "individual", course: rowId })}
                aria-label={`Register for ${name}`}
                className="button button-small"
              >
                Register
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
