import type { ReactNode } from "react";
import { KeyFacts } from "#app/features/catalogue/key-facts.tsx";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { classFeeNote } from "#content/training.ts";
import { coursePath, courseSummary } from "#domain/catalogue/catalogue.ts";
import { priceLabel } from "#domain/catalogue/course-facts.ts";
import type { Recommendation } from "#domain/catalogue/finder.ts";
import { coursePathWith, pairRowId } from "#domain/catalogue/water.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";

export function RecommendedCourse({
  course,
  water,
  mustAsk,
  askAbout,
  reason,
  caution,
  alternatives,
}: Recommendation): ReactNode {
  const catalogue = useCatalogue();
  const rowId = pairRowId(course, water);
  const pair = findPriceRow(catalogue, rowId);
  return (
    <>
      <h2 tabIndex={-1} className="text-section">
        <span className="eyebrow mb-2 block font-sans">
          {mustAsk ? "Ask us about" : "We recommend"}
        </span>{" "}
        {pair?.name ?? course.title}
      </h2>
      <p className="mt-3 text-lg">
        {reason} {course.renews && "This renewal is for people who already hold the card."}
      </p>
      {caution && (
        <p className="mt-4 rounded-xl bg-sun-100 px-4 py-3">
          {caution}{" "}
          {askAbout && (
            <a href={registerHref({ type: "contact", subject: askAbout.id })} className="link">
              Ask us whether they can still renew
            </a>
          )}
        </p>
      )}
      <div className="mt-6 flex flex-wrap items-center gap-3 max-sm:*:grow">
        <p className="mr-3 font-display text-4xl font-bold max-sm:w-full">
          {priceLabel(catalogue, pair ? { priceId: pair.id } : course)}
        </p>
        <a
          href={registerHref(
            mustAsk
              ? { type: "contact", subject: course.id }
              : { type: "individual", course: rowId ?? course.id },
          )}
          className="button button-main"
        >
          {mustAsk ? "Ask Us" : "Register Now"}
        </a>
        <a href={coursePathWith(course, water)} className="button">
          View Course Details
        </a>
      </div>
      <p className="muted mt-3 text-sm">{classFeeNote}</p>
      <KeyFacts course={course} className="mt-8 sm:grid-cols-3" />
      {alternatives.length > 0 && (
        <>
          <h3 className="mt-10 mb-3 text-xl">Also Worth a Look</h3>
          <ul>
            {alternatives.map((other) => (
              <li
                key={other.id}
                className="flex justify-between gap-4 border-t border-sand-200 py-3"
              >
                <div>
                  <a href={coursePath(other)} className="link">
                    {other.title}
                  </a>
                  <p className="muted text-sm">{courseSummary(other)}</p>
                </div>
                <p className="flex-none font-semibold">{priceLabel(catalogue, other)}</p>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function NoCourse(): ReactNode {
  return (
    <>
      <h2 tabIndex={-1} className="text-section">
        Talk to Us First
      </h2>
      <p className="mt-3 text-lg">
        We do not list a course for someone that young. A parent or guardian can tell us what they
        have in mind, and we will suggest where to begin.
      </p>
      <a href={registerHref({ type: "contact" })} className="button button-main mt-6">
        Ask Us
      </a>
    </>
  );
}
