import { ChartColumn } from "lucide";
import type { ReactNode } from "react";
import { Form, href, Link, useSearchParams } from "react-router";
import { useDeskClock } from "#app/features/staff/frame/use-pulse.ts";
import { assigneeOptions, courseOptions } from "#app/features/staff/inbox/filter-options.ts";
import { inboxHref } from "#app/features/staff/links.ts";
import { EmptyState, Panel } from "#app/features/staff/parts.tsx";
import { TextBox, type Options } from "#app/features/staff/text-box.tsx";
import type { FieldErrors, Result } from "#app/lib/result.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { withQuery } from "#domain/site/page-query.ts";
import { formatCount, tallyCeiling } from "#domain/staff/desk.ts";
import { noCampaign } from "#domain/staff/lead-query.ts";
import {
  groupings,
  type DateRange,
  type Grouping,
  type SalesReport,
} from "#domain/staff/report.ts";
import { formatDay } from "#domain/time/office-days.ts";
import { Figure, figureColumns, FigureTable, listsBehind } from "./figures.tsx";
import { WeekChart } from "./week-chart.tsx";

function RangeForm({ range, errors = {} }: { range: DateRange; errors?: FieldErrors }): ReactNode {
  const { today } = useDeskClock();
  const presets = {
    "12 Weeks": "",
    "This Month": `${today.slice(0, 8)}01`,
    "This Year": `${today.slice(0, 5)}01-01`,
  };
  const [query] = useSearchParams();
  return (
    <div className="mb-4 flex flex-wrap items-end justify-between gap-3">
      <nav aria-label="Ranges" className="flex gap-1.5 max-sm:w-full">
        {Object.entries(presets).map(([label, from]) => (
          <Link
            key={label}
            to={withQuery(
              href("/staff/reports"),
              new URLSearchParams(from && { from, range: label }),
            )}
            aria-current={
              (query.get("range") ?? (query.has("from") ? "" : "12 Weeks")) === label || undefined
            }
            className="button button-small button-tight px-3"
          >
            {label}
          </Link>
        ))}
      </nav>
      <Form
        key={range.from + range.to}
        className="grid grid-cols-2 items-end gap-2 max-sm:w-full min-[26rem]:grid-cols-[1fr_1fr_auto]"
      >
        <TextBox
          id="from"
          name="from"
          type="date"
          label="From"
          defaultValue={range.from}
          error={errors.from}
        />
        <TextBox
          id="to"
          name="to"
          type="date"
          label="To"
          defaultValue={range.to}
          error={errors.to}
        />
        <button className="button button-small max-[26rem]:col-span-2">Show</button>
      </Form>
    </div>
  );
}

const headings: Record<Grouping, string> = {
  campaign: "Campaign",
  course: "Course",
  assignee: "Person",
};
const rowsShown = 100;

function Tables({ range, tables, people }: SalesReport): ReactNode {
  const catalogue = useCatalogue();
  const titles: Record<Grouping, Options> = {
    campaign: [[noCampaign, "No campaign"]],
    course: courseOptions(catalogue),
    assignee: assigneeOptions(people),
  };
  return groupings.map((grouping) => (
    <Panel key={grouping} title={`By ${headings[grouping].toLowerCase()}`}>
      <FigureTable
        heading={headings[grouping]}
        rows={tables[grouping].slice(0, rowsShown).map(({ key, ...figures }) => ({
          key,
          figures,
          title: titles[grouping].find(([id]) => id === key)?.[1] ?? key,
          lists: listsBehind(range, { [grouping]: key }),
        }))}
      />
      {tables[grouping].length > rowsShown && (
        <p className="muted mt-2">{`These are the largest ${rowsShown} of ${tables[grouping].length}.`}</p>
      )}
    </Panel>
  ));
}

function Findings(report: SalesReport): ReactNode {
  const { range, total, weeks } = report;
  const { today } = useDeskClock();
  if (total.leads + total.wins === 0)
    return (
      <EmptyState icon={ChartColumn}>No lead came, and none was won, on these days.</EmptyState>
    );
  return (
    <div className="grid grid-cols-1 gap-4">
      <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
        {figureColumns.map((column) => (
          <div key={column.label} className="panel px-4 py-3">
            <dt className="muted leading-snug">{column.label}</dt>
            <dd className="font-display text-2xl font-bold wrap-anywhere tabular-nums sm:text-3xl">
              <Figure
                column={column}
                figures={total}
                lists={listsBehind(range)}
                className="underline decoration-navy-200 decoration-1 underline-offset-4 hover:decoration-navy-900"
              />
            </dd>
          </div>
        ))}
      </dl>
      <Panel title="By week">
        <WeekChart weeks={weeks} />
        <details className="mt-2">
          <summary className="link w-fit py-1.5">As a table</summary>
          <FigureTable
            heading="Week"
            rows={weeks.map((week) => ({
              key: week.from,
              title: formatDay(week.from, today),
              figures: week,
              lists: listsBehind(week),
            }))}
          />
        </details>
      </Panel>
      <Tables {...report} />
    </div>
  );
}

export function ReportsPage({ result }: { result: Result<{ report: SalesReport }> }): ReactNode {
  const [query] = useSearchParams();
  const asked = { from: query.get("from") ?? "", to: query.get("to") ?? "" };
  const undated = result.ok ? result.report.undatedWins : 0;
  return (
    <>
      <h1 className="mb-3 text-3xl">Reports</h1>
      <RangeForm
        range={result.ok ? result.report.range : asked}
        errors={result.ok ? undefined : result.errors}
      />
      {result.ok && <Findings {...result.report} />}
      <p className="muted mt-4 max-w-prose">
        Days are New York's, and weeks start on Monday. Leads count by the day received, and wins by
        the day won. First contact is the first logged call or move to Contacted. Held leads are
        left out.{" "}
        {undated > 0 && (
          <Link
            to={inboxHref({ won: "undated" })}
            className="link"
          >{`Older wins whose date is unknown (${formatCount(undated, tallyCeiling)}) are in no range.`}</Link>
        )}
      </p>
    </>
  );
}
