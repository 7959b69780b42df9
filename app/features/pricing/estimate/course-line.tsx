import { Minus, Plus } from "lucide";
import { memo, type ReactNode } from "react";
import { Icon } from "#app/ui/icon.tsx";
import type { PriceRow } from "#content/prices.ts";
import { maxQuantity, parseQuantity, quantityMessage } from "#domain/input/numbers.ts";
import { LinePrices } from "./line-prices.tsx";

type Props = { row: PriceRow; typed: string; onType: (name: string, value: string) => void };

const step = "grid size-9 place-items-center rounded-full hover:bg-aqua-100 print:hidden";

/** Its buttons submit a new quantity under the row's name, so they work without scripts too. */
export const CourseLine = memo(function CourseLine({ row, typed, onType }: Props): ReactNode {
  const quantity = parseQuantity(typed);
  const count = quantity ?? 0;
  const inputId = `people-${row.id}`;
  const errorId = `error-${row.id}`;
  return (
    <li
      tabIndex={-1}
      className={`break-inside-avoid border-t border-sand-200 py-3.5 outline-none print:py-2 ${quantity === 0 ? "print:hidden" : ""}`}
    >
      <div className="flex flex-wrap items-center justify-end gap-y-2">
        <div className="order-first flex-1 basis-32 pr-1 leading-snug">
          <label htmlFor={inputId} className="font-semibold">
            {row.name}
          </label>
          {row.note && <p className="muted text-sm">{row.note}</p>}
        </div>
        <input
          id={inputId}
          name={row.id}
          value={typed}
          onChange={(event) => onType(row.id, event.target.value)}
          inputMode="numeric"
          placeholder="0"
          aria-invalid={quantity === null}
          aria-describedby={quantity === null ? errorId : undefined}
          className="input mx-1 w-16 px-1 text-center font-bold tabular-nums placeholder:font-normal sm:w-20 print:min-h-0 print:py-0"
        />
        {/* After the input, since the last value sent under a name wins. */}
        <button
          name={row.id}
          value={count > 1 ? count - 1 : ""}
          tabIndex={-1}
          aria-label="One fewer"
          data-repeats
          className={`-order-1 ${step}`}
        >
          <Icon of={Minus} size={18} />
        </button>
        <button
          name={row.id}
          value={Math.min(count + 1, maxQuantity)}
          tabIndex={-1}
          aria-label="One more"
          data-repeats
          className={step}
        >
          <Icon of={Plus} size={18} />
        </button>
      </div>
      {quantity === null && (
        <p id={errorId} role="alert" className="mt-2 text-sm font-semibold text-rescue-700">
          {`${quantityMessage}. This line is not counted.`}
        </p>
      )}
      {count > 0 && <LinePrices line={{ row, quantity: count }} />}
    </li>
  );
});
