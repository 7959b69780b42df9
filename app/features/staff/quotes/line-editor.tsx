import { X } from "lucide";
import type { ReactNode } from "react";
import { SelectBox, TextBox, titlesOf } from "#app/features/staff/text-box.tsx";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { isRecertification, type DraftLine } from "#domain/quotes/draft.ts";
import type { LineResult } from "#domain/quotes/pricing.ts";
import { programTitles, type Program } from "#domain/quotes/quote.ts";

const amountLabels: Record<Program, string> = {
  competitor: "Their price a seat",
  lastYear: "Last year's price",
  unpublished: "Price, or % off",
};

type Props = {
  index: number;
  line: DraftLine;
  result: LineResult;
  /** Problems wait for the first try at issuing, so that a new line does not start out wrong. */
  showsProblem: boolean;
  onChange: (changes: Partial<DraftLine>) => void;
  onRemove: () => void;
};

function Outcome({
  result: { line, isCapped, cheaper, problem },
  showsProblem,
  onChange,
}: Pick<Props, "result" | "showsProblem" | "onChange">): ReactNode {
  if (!line)
    return (
      <p className="muted min-h-10 content-center">
        {showsProblem ? "No price yet." : problem?.message}
      </p>
    );
  const { unitCents, listCents, totalCents, program, quantity } = line;
  return (
    <>
      <p className="flex min-h-10 items-center justify-between gap-3 tabular-nums">
        <span>
          {`${formatMoney(unitCents)} each`}{" "}
          <span className="muted ml-2 text-xs">
            {(isCapped && "The list price is lower, so it stands.") ||
              (program && listCents !== null && `List price ${formatMoney(listCents)}`)}
          </span>
        </span>
        <strong className="text-base">{formatMoney(totalCents)}</strong>
      </p>
      {cheaper && (
        <p className="flex flex-wrap items-center justify-between gap-2 rounded-lg bg-sun-100 px-3 py-2">
          {`Ordering ${cheaper.quantity} costs less than ${quantity}: ${formatMoney(cheaper.totalCents)}, or ${formatMoney(cheaper.savedCents)} less.`}
          <button
            type="button"
            onClick={() => onChange({ quantity: String(cheaper.quantity) })}
            className="button button-small bg-white"
          >{`Make it ${cheaper.quantity}`}</button>
        </p>
      )}
    </>
  );
}

export function LineEditor(props: Props): ReactNode {
  const catalogue = useCatalogue();
  const { index, line, result, showsProblem, onChange, onRemove } = props;
  const bound = (
    field: Exclude<keyof DraftLine, "kind">,
  ): {
    id: string;
    value: string;
    error?: string;
    onChange: (event: { target: { value: string } }) => void;
  } => ({
    id: `${field}-${index}`,
    value: line[field],
    error: showsProblem && result.problem?.field === field ? result.problem.message : undefined,
    onChange: ({ target }) => onChange({ [field]: target.value }),
  });
  const row = findPriceRow(catalogue, line.rowId);
  const rows = catalogue.rows.filter(
    ({ qualifiesToTeach }) => line.kind === "course" || qualifiesToTeach,
  );
  const offered = titlesOf(programTitles).filter(
    ([id]) => id !== "lastYear" || id === line.program || (row && isRecertification(row)),
  );
  const isOther = line.kind === "other";
  const amountLabel = isOther ? "Price each" : line.program && amountLabels[line.program];

  return (
    <li aria-label={`Line ${index + 1}`} className="relative p-4 pb-2">
      <div className="grid grid-cols-[5rem_1fr] items-end gap-3 lg:grid-cols-[1fr_5rem_15rem_10rem]">
        {isOther ? (
          <TextBox
            {...bound("text")}
            label="Description"
            maxLength={100}
            className="max-lg:col-span-2"
          />
        ) : (
          <SelectBox
            {...bound("rowId")}
            label={
              line.kind === "instructor"
                ? "Their instructor's course, at the individual price"
                : "Course"
            }
            blank={line.text ? `Which ${line.text}?` : "Choose one"}
            options={rows.map(({ id, name }) => [id, name])}
            className="max-lg:col-span-2"
          />
        )}
        <TextBox {...bound("quantity")} label="Count" inputMode="numeric" maxLength={20} />
        {!isOther && (
          <SelectBox
            {...bound("program")}
            onChange={({ target }) => onChange({ program: target.value as Program, amount: "" })}
            label="Discount"
            blank="None"
            options={offered}
          />
        )}
        {amountLabel && (
          <TextBox
            {...bound("amount")}
            label={amountLabel}
            inputMode={line.program === "unpublished" ? "text" : "decimal"}
            maxLength={30}
            className={isOther ? "" : "max-lg:col-span-2"}
          />
        )}
      </div>
      <Outcome {...props} />
      <button
        type="button"
        aria-label={`Remove line ${index + 1}`}
        onClick={onRemove}
        className="muted absolute top-1.5 right-1.5 rounded-full p-2 hover:bg-aqua-100"
      >
        <Icon of={X} size={18} />
      </button>
    </li>
  );
}
