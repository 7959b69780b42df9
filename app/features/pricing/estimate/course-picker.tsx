import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { estimateStarters } from "#content/price-examples.ts";
import type { PriceRow } from "#content/prices.ts";
import { parseQuantity } from "#domain/input/numbers.ts";
import { priceGroups } from "#domain/pricing/price-book.ts";
import { CourseLine } from "./course-line.tsx";

type Props = {
  arrivedWith: Record<string, string>;
  fields: Record<string, string>;
  unknownIds: string[];
  onType: (name: string, value: string) => void;
};

/** The courses that the visitor arrived with come first. No line moves while they type. */
export function CoursePicker({ arrivedWith, fields, unknownIds, onType }: Props): ReactNode {
  const catalogue = useCatalogue();
  const given = catalogue.rows.filter(({ id }) => id in arrivedWith);
  const first =
    given.length > 0 ? given : catalogue.rows.filter(({ id }) => estimateStarters.includes(id));
  const otherGroups = priceGroups(catalogue)
    .map((group) => ({ ...group, rows: group.rows.filter((row) => !first.includes(row)) }))
    .filter(({ rows }) => rows.length > 0);
  const line = (row: PriceRow): ReactNode => (
    <CourseLine key={row.id} row={row} typed={fields[row.id] ?? ""} onType={onType} />
  );

  return (
    <section className="card p-4 pb-1 sm:p-7 sm:pb-2 print:border-0 print:p-0">
      <h2 className="mb-4 text-2xl print:hidden">How many people take each course?</h2>
      <h2 className="mb-2 hidden text-lg print:block">People and prices by course</h2>
      <ul>
        {first.map(line)}
        {unknownIds.map((id) => (
          <li key={id} className="border-t border-sand-200 py-3.5 leading-snug">
            <p className="truncate font-semibold">{id.slice(0, 60)}</p>
            <p className="text-sm font-semibold text-rescue-700">
              We have no course by this name. This line is not counted.
            </p>
          </li>
        ))}
      </ul>
      {otherGroups.length > 0 && (
        <h3 className="eyebrow border-t border-sand-200 pt-5 font-sans print:hidden">
          More courses
        </h3>
      )}
      <div className="prints-open print:**:[details]:border-0 print:**:[details>div]:p-0 print:**:[summary]:hidden">
        {otherGroups.map(({ id, title, rows }) => {
          const chosen = rows.filter((row) => parseQuantity(fields[row.id] ?? "")).length;
          const heading = (
            <>
              <span className="flex-1">{title}</span>
              {chosen > 0 && <span className="tag shrink-0 font-sans">{`${chosen} added`}</span>}
            </>
          );
          return (
            <AccordionItem key={id} title={heading}>
              <ul>{rows.map(line)}</ul>
            </AccordionItem>
          );
        })}
      </div>
    </section>
  );
}
