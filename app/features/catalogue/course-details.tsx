import type { ReactNode } from "react";
import { href } from "react-router";
import { useCatalogue, useCurriculum } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { Ticks } from "#app/ui/ticks.tsx";
import type { Course } from "#content/courses.ts";
import { tierMinimums } from "#content/price-tiers.ts";
import { coursePath, findCourse, isRenewal, renewalOf } from "#domain/catalogue/catalogue.ts";
import { courseDetails } from "#domain/catalogue/course-details.ts";
import { priceLabel, priceRowIds } from "#domain/catalogue/course-facts.ts";

function SideNote({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="rounded-2xl bg-sand-100 p-6">
      <h3 className="mb-2 text-xl">{title}</h3>
      {children}
    </div>
  );
}

export function CourseDetails({
  course,
  pairId,
}: {
  course: Course;
  pairId: string | undefined;
}): ReactNode {
  const curriculum = useCurriculum();
  const catalogue = useCatalogue();
  const rowId = pairId ?? priceRowIds(course)[0];
  const counterpart = renewalOf(curriculum, course) ?? findCourse(curriculum, course.renews);
  return (
    <section className="wrap my-12 sm:my-16">
      <h2 className="text-section">Course Details</h2>
      <div className="mt-6 grid grid-cols-1 items-start gap-6 lg:grid-cols-3">
        <div className="card px-5 sm:px-8 sm:py-2 lg:col-span-2">
          {courseDetails(curriculum, course).map(({ title, items }, index) => (
            <AccordionItem key={title} title={title} open={index === 0}>
              <Ticks items={items} />
            </AccordionItem>
          ))}
        </div>
        <div className="grid gap-6">
          {counterpart && (
            <SideNote title={isRenewal(course) ? "Not Certified Yet?" : "Already Certified?"}>
              Take{" "}
              <a href={coursePath(counterpart)} className="link">
                {counterpart.title}
              </a>{" "}
              instead ({priceLabel(catalogue, counterpart).toLowerCase()}).
            </SideNote>
          )}
          <SideNote title="Training a Group?">
            <p className="mb-4">
              Enter your head count and compare onsite training with teaching it in-house.
            </p>
            <a
              href={href("/quote") + (rowId ? `?${rowId}=${tierMinimums[1]}` : "")}
              className="button button-solid"
            >
              Get a Group Quote
            </a>
          </SideNote>
        </div>
      </div>
    </section>
  );
}
