import type { ReactNode } from "react";
import { Link } from "react-router";
import { inboxHref } from "#app/features/staff/links.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import type { DateRange, Grouping, Totals } from "#domain/staff/report.ts";
import { formatWait } from "#domain/time/office-days.ts";

export type Filters = Partial<Record<Grouping, string>>;

/** The inbox's lists of the leads and the wins behind some figures. */
export function listsBehind(
  { from, to }: DateRange,
  filters: Filters = {},
): { leads: string; wins: string } {
  return {
    leads: inboxHref({ ...filters, from, to }),
    wins: inboxHref({ ...filters, wonFrom: from, wonTo: to }),
  };
}

type Column = {
  label: string;
  /** Shorter, for a table. */
  heading?: string;
  list: "leads" | "wins";
  /** `null` where there is nothing behind the figure. */
  figure: (figures: Totals) => string | null;
  unknown?: (figures: Totals) => number;
};

export const figureColumns: Column[] = [
  {
    label: "Leads",
    list: "leads",
    figure: ({ leads }) => (leads > 0 ? leads.toLocaleString("en-US") : null),
  },
  {
    label: "Wins",
    list: "wins",
    figure: ({ wins }) => (wins > 0 ? wins.toLocaleString("en-US") : null),
  },
  {
    label: "Dollars",
    list: "wins",
    figure: ({ wins, cents, unknownAmounts }) =>
      wins > unknownAmounts ? formatMoney(cents) : null,
    unknown: ({ unknownAmounts }) => unknownAmounts,
  },
  {
    label: "Median time to first contact",
    heading: "First contact",
    list: "leads",
    figure: ({ medianWait }) => (medianWait === null ? null : formatWait(medianWait)),
    unknown: ({ unknownWaits }) => unknownWaits,
  },
];

type Props = {
  column: Column;
  figures: Totals;
  lists: { leads: string; wins: string };
  className?: string;
};

export function Figure({ column, figures, lists, className = "link" }: Props): ReactNode {
  const unknown = column.unknown?.(figures) ?? 0;
  const figure = column.figure(figures);
  if (!figure && unknown === 0) return <span className="muted">{column.unknown ? "–" : "0"}</span>;
  return (
    <>
      <Link to={lists[column.list]} className={`inline-block min-w-6 py-0.5 ${className}`}>
        {figure ?? "Unknown"}
      </Link>{" "}
      {figure && unknown > 0 && (
        <span className="muted block font-sans text-xs font-normal">{`${unknown} unknown`}</span>
      )}
    </>
  );
}

export type FigureRow = { key: string; title: string; figures: Totals; lists: Props["lists"] };

export function FigureTable({ heading, rows }: { heading: string; rows: FigureRow[] }): ReactNode {
  return (
    <table className="w-full text-right leading-snug tabular-nums">
      <caption className="sr-only">{`By ${heading.toLowerCase()}`}</caption>
      <thead className="muted text-xs">
        <tr className="align-bottom">
          <th scope="col" className="pb-1.5 text-left font-medium">
            {heading}
          </th>
          {figureColumns.map(({ label, heading }) => (
            <th key={label} scope="col" className="pb-1.5 pl-2 font-medium sm:w-28 sm:last:w-36">
              {heading ?? label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, title, figures, lists }) => (
          <tr key={key} className="border-t border-sand-200 align-top">
            <th scope="row" className="py-1.5 text-left font-medium wrap-anywhere max-sm:text-xs">
              {title}
            </th>
            {figureColumns.map((column) => (
              <td key={column.label} className="py-1 pl-2 whitespace-nowrap max-sm:text-xs">
                <Figure column={column} figures={figures} lists={lists} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
