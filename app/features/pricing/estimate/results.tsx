import type { ReactNode } from "react";
import { wayStyles } from "#app/features/pricing/way-styles.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { Bar } from "#app/ui/bar.tsx";
import { priceTerms } from "#content/price-terms.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import type { EstimateInput } from "#domain/pricing/estimate-query.ts";
import { describeSaving } from "#domain/pricing/estimate.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { formatCalendarDate } from "#domain/time/format.ts";
import { sampleEstimateHref } from "./sample-estimate.tsx";
import type { WayTotal } from "./totals.tsx";

const requestLabels = {
  individual: "Request individual seats",
  onsite: "Request onsite training",
  tickets: "Request tickets",
};

const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;

type WayProps = {
  total: WayTotal;
  instructorId?: string;
  individualCents: number;
  isLowest: boolean;
};

function WayResult({ total, instructorId, individualCents, isLowest }: WayProps): ReactNode {
  const { way, lines, totalCents, instructor } = total;
  const unpriced = lines.filter((line) => line.totalCents === null);
  const request = registerHref({
    type: way === "individual" ? "individual" : "employer",
    way,
    lines: Object.fromEntries(lines.map(({ rowId, quantity }) => [rowId, quantity])),
    instructor: way === "tickets" ? instructorId : undefined,
  });
  return (
    <section
      aria-label={wayTitles[way]}
      className="break-inside-avoid border-t border-sand-200 p-4 sm:px-6 print:px-0 print:py-2"
    >
      <div className="mb-2 flex min-h-8 items-end justify-between gap-4">
        <h3 className="text-lg">{wayTitles[way]}</h3>
        <p className="font-display text-2xl leading-none font-bold whitespace-nowrap sm:text-3xl">
          {total.amount}
        </p>
      </div>
      <Bar {...total.bar} colour={wayStyles[way].colour} />
      <p className="muted mt-2 text-sm leading-snug">
        {priceTerms[way].covers} <strong className="font-semibold">Leaves out</strong>{" "}
        {priceTerms[way].leavesOut}
      </p>
      {unpriced.length > 0 && (
        <p className="mt-2 text-sm leading-snug font-semibold">
          {`No published price for ${unpriced.map(({ name }) => name).join(", ")}. Send a request and we will price it.`}
        </p>
      )}
      {instructor && totalCents !== null && (
        <p className="mt-2 text-sm leading-snug font-semibold">
          {`Includes ${formatPrice(instructor.totalCents)} to certify one ${instructor.name}.`}
        </p>
      )}
      <div className="mt-3 flex items-center justify-between gap-3 max-sm:flex-col-reverse max-sm:items-stretch print:mt-1">
        <a
          href={request}
          className={`button button-small print:hidden ${isLowest ? "button-main" : ""}`}
        >
          {requestLabels[way]}
        </a>
        {way !== "individual" && !!totalCents && individualCents > 0 && (
          <p className="tag text-sm max-sm:self-start print:p-0">
            {describeSaving(totalCents, individualCents)}
          </p>
        )}
      </div>
    </section>
  );
}

type Props = { input: EstimateInput; totals: WayTotal[] };

export function EstimateResults({ input, totals }: Props): ReactNode {
  const { today } = useSite();
  const seats = input.lines.reduce((sum, { quantity }) => sum + quantity, 0);
  const leftOut = input.badQuantities.length + input.unknownIds.length;
  const individualCents = totals.find(({ way }) => way === "individual")?.totalCents ?? 0;
  const lowest = Math.min(...totals.map(({ totalCents }) => totalCents || Infinity));
  const lowestWay = totals.find(({ totalCents }) => totalCents === lowest);
  return (
    <div className="card shadow-lift print:border-0 print:shadow-none">
      <div className="p-4 sm:px-6 print:px-0">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h2 id="estimate" tabIndex={-1} className="text-2xl">
            Your estimate
          </h2>
          <time dateTime={today} className="muted text-sm">
            {formatCalendarDate(today)}
          </time>
        </div>
        <p className="muted mt-1 text-sm">
          {seats > 0 ? (
            `${counted(seats, "seat", "seats")} in ${counted(input.lines.length, "course", "courses")}. Savings are against buying individually.`
          ) : (
            <>
              Enter a head count to see all three totals, or{" "}
              <a href={sampleEstimateHref} className="link">
                try an example
              </a>
              .
            </>
          )}
          {leftOut > 0 && (
            <strong className="block text-rescue-700">{`${counted(leftOut, "line is", "lines are")} not counted.`}</strong>
          )}
        </p>
      </div>
      {totals.map((total) => (
        <WayResult
          key={total.way}
          instructorId={input.instructor?.id}
          total={total}
          individualCents={individualCents}
          isLowest={total === lowestWay}
        />
      ))}
    </div>
  );
}
