import type { ReactNode } from "react";
import type { AskedFor } from "#domain/lead/request.ts";
import { lineInWords } from "#domain/lead/submission.ts";
import { formatCharge, formatMoney } from "#domain/pricing/money.ts";

export function AskedForCard({
  asked,
  children,
}: {
  asked: AskedFor;
  children?: ReactNode;
}): ReactNode {
  const { offer, lines, totalCents, note } = asked;
  return (
    <section className="card mb-6 p-4 sm:p-8">
      <h2 className="mb-2 text-2xl">What you asked for</h2>
      {offer && (
        <p className="my-3 rounded-xl bg-sun-100 p-4 leading-snug">
          <strong className="mb-1 block">{offer.title}</strong> {offer.terms}
        </p>
      )}
      <ul>
        {lines.map((line, index) => (
          <li
            key={index}
            className="flex justify-between gap-4 border-b border-sand-200 py-2 leading-snug"
          >
            {lineInWords(line)}{" "}
            {typeof line.totalCents === "number" && (
              <span className="tabular-nums">{formatCharge(line.totalCents)}</span>
            )}
          </li>
        ))}
      </ul>
      {totalCents !== null && (
        <p className="mt-2 flex items-baseline justify-between gap-4 font-semibold">
          Estimated total{" "}
          <span className="font-display text-2xl tabular-nums">{formatMoney(totalCents)}</span>
        </p>
      )}
      {note && <p className="muted mt-1 text-sm">{note}</p>}
      {children}
    </section>
  );
}

export function QuotedNote(): ReactNode {
  return (
    <p className="mt-3 rounded-lg bg-aqua-50 p-3 font-semibold">
      We have since made you a quote. Its total takes the place of this estimate.
    </p>
  );
}
