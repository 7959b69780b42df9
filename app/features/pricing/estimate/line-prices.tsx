import type { ReactNode } from "react";
import { wayStyles } from "#app/features/pricing/way-styles.ts";
import { Bar } from "#app/ui/bar.tsx";
import { cheaperOrder, describeSaving, type CountedRow } from "#domain/pricing/estimate.ts";
import { formatMoney, formatPrice } from "#domain/pricing/money.ts";
import { waysToBuy, unitPrice } from "#domain/pricing/ways-to-buy.ts";

const tieredSeats = [
  ["onsite", "onsite seats"],
  ["tickets", "tickets"],
] as const;

/** One hint for each larger quantity that is worth ordering, whichever ways it helps. */
function CheaperOrderHints({ line }: { line: CountedRow }): ReactNode {
  const orders = tieredSeats.flatMap(([way, seats]) => {
    const order = cheaperOrder(line, way);
    return order ? [{ ...order, seats }] : [];
  });
  return [...new Set(orders.map(({ quantity }) => quantity))].map((quantity) => (
    <div
      key={quantity}
      className="mt-3 flex flex-wrap items-center justify-between gap-x-3 gap-y-2 rounded-xl bg-sun-100 p-3 text-sm leading-snug print:mt-1 print:p-0"
    >
      <div>
        <p className="font-bold">{`Ordering ${quantity} costs less than ${line.quantity}`}</p>
        {orders
          .filter((order) => order.quantity === quantity)
          .map(({ seats, totalCents, savedCents }) => (
            <p
              key={seats}
            >{`${quantity} ${seats}: ${formatMoney(totalCents)}, or ${formatMoney(savedCents)} less`}</p>
          ))}
      </div>
      <button
        name={line.row.id}
        value={quantity}
        className="button button-small bg-white print:hidden"
      >
        {`Make it ${quantity}`}
      </button>
    </div>
  ));
}

export function LinePrices({ line }: { line: CountedRow }): ReactNode {
  const { row, quantity } = line;
  const prices = waysToBuy.map((way) => ({ way, unit: unitPrice(row, way, quantity) }));
  const dearest = Math.max(...prices.map(({ unit }) => unit ?? 0));
  return (
    <>
      <dl className="mt-3 grid grid-cols-3 gap-3 text-xs leading-snug tabular-nums sm:gap-5 sm:text-sm print:mt-1">
        {prices.map(({ way, unit }) => (
          <div key={way} className="min-w-0">
            <dt className="muted">{wayStyles[way].label}</dt>
            <dd className="grid grid-cols-1 gap-1 print:gap-0.5">
              <span className="text-sm font-bold sm:text-lg print:text-sm">
                {formatPrice(unit && unit * quantity)}
              </span>
              <Bar thin value={unit ?? 0} max={dearest} colour={wayStyles[way].colour} />
              {unit !== null && <span className="muted">{`${formatMoney(unit)} each`}</span>}
              {unit !== null && row.individual !== null && way !== "individual" && (
                <span className="font-semibold text-aqua-700">
                  {describeSaving(unit * quantity, row.individual * quantity)}
                </span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <CheaperOrderHints line={line} />
    </>
  );
}
