import type { ReactNode } from "react";
import { useCatalogue, useCurriculum } from "#app/shell/use-edition.ts";
import { TableCard } from "#app/ui/table-card.tsx";
import type { Course } from "#content/courses.ts";
import { classFeeNote } from "#content/training.ts";
import { coursePath, renewalOf } from "#domain/catalogue/catalogue.ts";
import { priceLabel, swimFact, waterOf } from "#domain/catalogue/course-facts.ts";
import { DepthPicture } from "./depth-picture.tsx";

const columns = ["Specialty", "Price", "Where you can guard", "Swim test", "Renewal swim test"];

function SwimCell({ course, label }: { course: Course | undefined; label: string }): ReactNode {
  const fact = course && swimFact(course);
  return (
    <td data-label={label}>
      {fact?.value ?? "Confirm with us"}
      <span className="muted block text-sm">{fact?.note}</span>
    </td>
  );
}

export function SpecialtyComparison({ courses }: { courses: Course[] }): ReactNode {
  const curriculum = useCurriculum();
  const catalogue = useCatalogue();
  const specialties = courses.filter((course) => course.depthFeet ?? course.setting);
  if (specialties.length < 2) return null;
  return (
    <section className="wrap my-12 sm:my-16">
      <div className="mb-8 grid items-center gap-x-14 gap-y-6 lg:grid-cols-2">
        <div>
          <h2 className="text-section">Match the Course to Your Water</h2>
          <p className="muted mt-4 text-lg">
            Pool courses go by the deepest point that you will guard. The deeper the water, the
            harder the swim test. If you have a job lined up, ask your employer which one they need.
          </p>
        </div>
        <DepthPicture courses={specialties} />
      </div>
      <TableCard label="Specialties compared">
        <table>
          <caption className="sr-only">Price, setting and swim tests of each specialty</caption>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {specialties.map((course) => (
              <tr key={course.id}>
                <th scope="row">
                  <a href={coursePath(course)} className="link">
                    {course.title}
                  </a>
                </th>
                <td data-label="Price" className="font-semibold">
                  {priceLabel(catalogue, course)}
                </td>
                <td data-label="Where you can guard">{waterOf(course)}</td>
                <SwimCell course={course} label="Swim test" />
                <SwimCell course={renewalOf(curriculum, course)} label="Renewal swim test" />
              </tr>
            ))}
          </tbody>
        </table>
      </TableCard>
      <p className="muted mt-3 text-sm">{classFeeNote}</p>
    </section>
  );
}
