import { useState, type KeyboardEvent, type ReactNode } from "react";
import { SelectBox, TextBox } from "#app/features/staff/text-box.tsx";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { priceColumns, tieredWays } from "#domain/edition/entries.ts";
import { changedBy, parsePercentage } from "#domain/edition/percentage.ts";
import { parseAmount, plainAmount } from "#domain/input/numbers.ts";
import type { Control, Draft } from "./use-draft.ts";

type Props = { draft: Draft; ticked: string[]; setTicked: (ids: string[]) => void };

/** Fills in the ticked rows' cells. Nothing goes live until it is reviewed and published. */
export function RowTools({ draft, ticked, setTicked }: Props): ReactNode {
  const catalogue = useCatalogue();
  const [choice, setChoice] = useState({ percent: "", way: "", step: "1" });
  const [outcome, setOutcome] = useState("");
  const bound = (
    name: keyof typeof choice,
  ): { id: string; value: string; onChange: (event: { target: { value: string } }) => void } => ({
    id: name,
    value: choice[name],
    onChange: ({ target }) => setChoice({ ...choice, [name]: target.value }),
  });

  /** `fill` gives `null` for a cell that it leaves alone. */
  function fillTicked(verb: string, fill: (control: Control) => string | null): void {
    const columns = priceColumns.filter(({ way }) => !choice.way || way === choice.way);
    const controls = ticked.flatMap((id) =>
      columns.map((column) => draft.controlOf(`${id}.${column.id}`)),
    );
    const filled = controls.flatMap((control) => {
      const text = fill(control);
      return text === null || text === control.text ? [] : [[control.key, text]];
    });
    draft.set(Object.fromEntries(filled));
    setOutcome(
      ticked.length > 0
        ? `${verb} ${filled.length} ${filled.length === 1 ? "price" : "prices"}.`
        : "Tick some rows first.",
    );
  }

  function applyPercentage(): void {
    const hundredths = parsePercentage(choice.percent);
    if (hundredths === null) return setOutcome("Enter a percentage, such as 5 or -2.5.");
    fillTicked("Changed", ({ text }) => {
      const cents = parseAmount(text);
      return cents ? plainAmount(changedBy(cents, hundredths, Number(choice.step))) : null;
    });
  }

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    applyPercentage();
  }

  const areAllTicked = ticked.length === catalogue.rows.length;
  return (
    <div className="grid grid-cols-2 items-end gap-3 p-3 sm:flex sm:flex-wrap noscript:hidden">
      <TextBox
        {...bound("percent")}
        onKeyDown={applyOnEnter}
        label="Change by, in %"
        className="sm:w-32"
      />
      <SelectBox
        {...bound("way")}
        label="Which prices"
        blank="All"
        options={[["individual", "Individual"], ...Object.entries(tieredWays)]}
      />
      <SelectBox
        {...bound("step")}
        label="Round to"
        options={[
          ["1", "The cent"],
          ["100", "The dollar"],
        ]}
      />
      <button type="button" onClick={applyPercentage} className="button button-small button-solid">
        Change Ticked
      </button>
      <button
        type="button"
        onClick={() => fillTicked("Reset", ({ start }) => start)}
        className="button button-small"
      >
        Reset Ticked
      </button>
      <button
        type="button"
        onClick={() => setTicked(areAllTicked ? [] : catalogue.rows.map(({ id }) => id))}
        className="button button-small"
      >
        {areAllTicked ? "Tick None" : "Tick All"}
      </button>
      <p role="status" className="muted col-span-2 min-h-6 sm:py-2">
        {outcome}
      </p>
    </div>
  );
}
