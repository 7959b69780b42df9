import type { ReactNode } from "react";
import { Link } from "react-router";
import { useDeskClock } from "#app/features/staff/frame/use-pulse.ts";
import type { SalesReport, Totals } from "#domain/staff/report.ts";
import { formatDay } from "#domain/time/office-days.ts";
import { listsBehind } from "./figures.tsx";

const shortDollars = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 2,
});

type Series = {
  title: string;
  list: "leads" | "wins";
  colour: string;
  height: string;
  value: (week: Totals) => number;
  short: (value: number) => string;
};

const series: Series[] = [
  {
    title: "Leads",
    list: "leads",
    colour: "bg-aqua-400",
    height: "h-32",
    value: ({ leads }) => leads,
    short: String,
  },
  {
    title: "Wins",
    list: "wins",
    colour: "bg-navy-700",
    height: "h-20",
    value: ({ wins }) => wins,
    short: String,
  },
  {
    title: "Dollars",
    list: "wins",
    colour: "bg-sun-300",
    height: "h-24",
    value: ({ cents }) => cents,
    short: (cents) => shortDollars.format(cents / 100),
  },
];

const scrollToLatest = (chart: HTMLElement | null): void => chart?.scrollTo(chart.scrollWidth, 0);

/** Three charts on one axis of weeks. Each column opens its leads. */
export function WeekChart({ weeks }: Pick<SalesReport, "weeks">): ReactNode {
  const { today } = useDeskClock();
  const columns = { gridTemplateColumns: `repeat(${weeks.length}, minmax(1.5rem, 1fr))` };
  const labelEvery = Math.min(3, Math.ceil(weeks.length / 5));
  return (
    <div
      ref={scrollToLatest}
      role="region"
      aria-label="Chart by week"
      tabIndex={0}
      className="overflow-x-auto"
    >
      <div className="min-w-min">
        {series.map(({ title, list, colour, height, value, short }) => {
          const most = Math.max(1, ...weeks.map(value));
          return (
            <div key={title} className="mb-2">
              <h3 className="muted sticky left-0 w-fit font-sans text-xs font-semibold tracking-normal">
                {title}
              </h3>
              <div className="grid border-b border-navy-200" style={columns}>
                {weeks.map((week) => (
                  <Link
                    key={week.from}
                    to={listsBehind(week)[list]}
                    className={`flex flex-col justify-end pt-5 text-center text-[0.625rem] tabular-nums -outline-offset-2 hover:bg-aqua-50 sm:text-xs ${height}`}
                  >
                    <span
                      className={`relative mx-[12%] rounded-t forced-colors:border ${colour}`}
                      style={{ height: `${(100 * value(week)) / most}%` }}
                    >
                      <span className="absolute -inset-x-[15%] bottom-full">
                        <span className="sr-only">{`${title}, week of ${formatDay(week.from, today)}: `}</span>
                        {value(week) > 0 ? (
                          short(value(week))
                        ) : (
                          <span className="sr-only">none</span>
                        )}
                      </span>
                    </span>
                  </Link>
                ))}
              </div>
            </div>
          );
        })}
        <div
          aria-hidden
          className="muted -mt-1 grid overflow-hidden text-xs whitespace-nowrap"
          style={columns}
        >
          {weeks.map(({ from }, index) => (
            <span
              key={from}
              className={`w-0 ${index % labelEvery === 0 ? "" : "invisible"} ${weeks.length <= 14 ? "md:visible md:w-auto md:text-center" : ""}`}
            >
              {formatDay(from, from)}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
