import { RotateCcw } from "lucide";
import { memo, type ClipboardEvent, type KeyboardEvent, type ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { controlProps } from "#app/ui/field.tsx";
import { Icon } from "#app/ui/icon.tsx";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { priceColumns, tieredWays } from "#domain/edition/entries.ts";
import { priceTiers } from "#domain/pricing/ways-to-buy.ts";
import type { Control, Draft } from "./use-draft.ts";

const keyAt = ({ rows }: Catalogue, row: number, column: number): string | undefined =>
  rows[row] && priceColumns[column] && `${rows[row].id}.${priceColumns[column].id}`;

const rowSteps: Record<string, number | undefined> = { ArrowDown: 1, Enter: 1, ArrowUp: -1 };

type CellProps = Omit<Control, "key"> & {
  name: string;
  row: number;
  column: number;
  set: Draft["set"];
};

const Cell = memo(function Cell({
  name,
  label,
  text,
  live,
  start,
  error,
  row,
  column,
  set,
}: CellProps): ReactNode {
  const catalogue = useCatalogue();

  function move(event: KeyboardEvent): void {
    const step = rowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    document
      .getElementById(keyAt(catalogue, row + (event.shiftKey ? -step : step), column) ?? "")
      ?.focus();
  }

  /** A block copied from a spreadsheet fills the cells below and to the right. */
  function pasteBlock(event: ClipboardEvent): void {
    const lines = event.clipboardData
      .getData("text")
      .replace(/\r?\n$/, "")
      .split(/\r?\n/);
    const cells = lines.flatMap((line, down) =>
      line
        .split("\t")
        .map((amount, across) => [keyAt(catalogue, row + down, column + across), amount.trim()]),
    );
    if (cells.length === 1) return;
    event.preventDefault();
    if (cells.every(([key]) => key)) set(Object.fromEntries(cells));
    else alert("That block does not fit from this cell, so nothing was pasted.");
  }

  return (
    <td
      data-label={priceColumns[column]?.label}
      className={priceColumns[column]?.tier === 0 ? "starts-way" : undefined}
    >
      <input
        {...controlProps(name, error)}
        name={name}
        aria-label={label}
        value={text}
        inputMode="decimal"
        autoComplete="off"
        onChange={({ target }) => set({ [name]: target.value })}
        onFocus={({ target }) => target.select()}
        onKeyDown={move}
        onPaste={pasteBlock}
        className={text === live ? undefined : "bg-sun-100 font-semibold"}
      />
      {error && (
        <p id={`${name}-error`} className="text-xs leading-tight font-bold text-rescue-700">
          {error}
        </p>
      )}
      {/* Out of the tab order, to keep the table quick. Reset Ticked does the same from the keyboard. */}
      {text !== start && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Reset to ${start || "blank"}: ${label}`}
          onClick={() => set({ [name]: start })}
        >
          <Icon of={RotateCcw} size={11} /> {start || "blank"}
        </button>
      )}
    </td>
  );
});

type Props = { draft: Draft; ticked: string[]; setTicked: (ids: string[]) => void };

export function PriceGrid({ draft, ticked, setTicked }: Props): ReactNode {
  const catalogue = useCatalogue();
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
  return (
    <table className="price-grid">
      <caption className="sr-only">Prices in dollars, for each person</caption>
      <thead>
        <tr>
          <th scope="col" rowSpan={2} className="w-56 text-left">
            Course
          </th>
          <th scope="col" rowSpan={2} className="starts-way w-21">
            Individual
          </th>
          {Object.values(tieredWays).map((way) => (
            <th
              key={way}
              scope="colgroup"
              colSpan={priceTiers.length}
              className="starts-way text-left"
            >
              {way}
            </th>
          ))}
        </tr>
        <tr>
          {priceColumns.slice(1).map(({ id, tier }) => (
            <th key={id} scope="col" className={tier === 0 ? "starts-way" : undefined}>
              {priceTiers[tier]?.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {catalogue.rows.map(({ id, name }, row) => (
          <tr key={id}>
            <th scope="row">
              <label className="flex cursor-pointer items-center gap-2">
                <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} />{" "}
                {name}
              </label>
            </th>
            {priceColumns.map((_, column) => {
              const { key, ...control } = draft.controlOf(keyAt(catalogue, row, column) ?? "");
              return (
                <Cell key={key} name={key} {...control} row={row} column={column} set={draft.set} />
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
