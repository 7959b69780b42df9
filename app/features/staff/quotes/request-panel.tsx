import type { ReactNode } from "react";
import type { AskedFor } from "#domain/lead/request.ts";
import { wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { differsFromRequest, namesCourse, type DraftOrder } from "#domain/quotes/draft.ts";

/** What the lead asks for now: in words, and as the draft that a first quote would start from. */
export type Requested = { lines: AskedFor["lines"]; wishes: string; order: DraftOrder };

type Props = { requested: Requested; draft: DraftOrder; onRestart: () => void };

export function RequestPanel({ requested, draft, onRestart }: Props): ReactNode {
  const { lines, wishes, order } = requested;
  const differs = differsFromRequest(draft, order);
  return (
    <section
      aria-label="Asked for"
      className={`mb-4 grid items-center gap-x-6 gap-y-2 rounded-xl p-4 sm:grid-cols-[1fr_auto] ${differs ? "bg-sun-100" : "bg-aqua-50"}`}
    >
      <div className="wrap-anywhere">
        <h2 className="text-lg">Asked for</h2>
        <ul className="font-semibold">
          {lines.map(({ name, quantity }, index) => (
            <li key={index}>{quantity ? `${quantity} × ${name}` : name}</li>
          ))}
        </ul>
        <p className="muted">
          {namesCourse(order) && `${wayTitles[order.way]}. `}
          {wishes}
        </p>
      </div>
      {/* It shows either way, so that the lines do not move while a count is typed. */}
      {namesCourse(order) && (
        <div className="grid justify-items-start gap-1.5">
          <p role="status" className={differs ? "font-semibold" : "muted"}>
            {`The draft below ${differs ? "differs from" : "agrees with"} this.`}
          </p>
          <button
            type="button"
            onClick={() =>
              confirm("Replace the draft's lines and discounts with what is asked for?") &&
              onRestart()
            }
            className="button button-small bg-white"
          >
            Start Again from the Request
          </button>
        </div>
      )}
    </section>
  );
}
