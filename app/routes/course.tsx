import type { ReactNode } from "react";
import { data, href } from "react-router";
import { servicesContext } from "#app/context.ts";
import { breadcrumbData, trailTo } from "#app/features/catalogue/breadcrumb.tsx";
import { Combinations } from "#app/features/catalogue/combinations.tsx";
import { CourseDetails } from "#app/features/catalogue/course-details.tsx";
import { CourseActions, CourseHero } from "#app/features/catalogue/course-hero.tsx";
import { JourneyAccordion } from "#app/features/catalogue/journey-accordion.tsx";
import { KeyFacts } from "#app/features/catalogue/key-facts.tsx";
import { courseData } from "#app/features/catalogue/structured-data.ts";
import { TwoParts } from "#app/features/catalogue/two-parts.tsx";
import { movedTo } from "#app/lib/moved-to.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { DeadEnd } from "#app/ui/dead-end.tsx";
import { lookUpCourse, type CoursePage } from "#domain/catalogue/addresses.ts";
import { pairRowId, waterQuery } from "#domain/catalogue/water.ts";
import type { Route } from "./+types/course.ts";

const missing = {
  title: "Course Not Found",
  description: "The course you are looking for doesn't exist.",
};

export function loader({
  context,
  params,
  request,
}: Route.LoaderArgs): ReturnType<typeof data<CoursePage | null>> {
  const { curriculum } = context.get(servicesContext);
  const found = lookUpCourse(curriculum, params.category, params.id);
  if (found && "movedTo" in found) throw movedTo(found.movedTo, request);
  return data(found, found ? 200 : 404);
}

export const meta = pageMeta(({ loaderData }: Route.MetaArgs) => {
  if (!loaderData) return { ...missing, noindex: true };
  const { course, category } = loaderData;
  return {
    title: `${course.title} Course`,
    description: course.description,
    structuredData: (site) => [
      breadcrumbData(site.origin, trailTo(category, course)),
      courseData(site, course),
    ],
  };
});

export default function CourseRoute({ loaderData }: Route.ComponentProps): ReactNode {
  const water = usePageQuery(waterQuery);
  if (!loaderData) {
    return (
      <DeadEnd title={missing.title} text={missing.description}>
        <a href={href("/")} className="button button-main">
          Return to Homepage
        </a>
      </DeadEnd>
    );
  }
  const { course } = loaderData;
  const pairId = pairRowId(course, water);
  return (
    <>
      <CourseHero {...loaderData} pairId={pairId} />

      <KeyFacts course={course} className="wrap mt-8 sm:mt-10 sm:grid-cols-3 lg:grid-cols-5" />
      <Combinations course={course} />
      <CourseDetails key={course.id} course={course} pairId={pairId} />
      <TwoParts />
      <JourneyAccordion />
      <ClosingCall
        title="Ready When You Are"
        text="Tell us where you are and when you need your card."
      >
        <CourseActions course={course} pairId={pairId} />
      </ClosingCall>
    </>
  );
}
