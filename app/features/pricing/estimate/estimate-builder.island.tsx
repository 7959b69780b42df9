import { useState, type ReactNode, type SubmitEvent } from "react";
import { href } from "react-router";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { estimateFields, readEstimateInput } from "#domain/pricing/estimate-query.ts";
import { CoursePicker } from "./course-picker.tsx";
import { InstructorChoice } from "./instructor-choice.tsx";
import { EstimateResults } from "./results.tsx";
import { ShareActions } from "./share-actions.tsx";
import { TotalsStrip, wayTotals } from "./totals.tsx";
import { estimateFormId, useEstimateFields } from "./use-estimate-fields.ts";

/** Tells the panel its own height, so that one taller than the window sticks by its foot. */
function stickWithinReach(panel: HTMLDivElement): () => void {
  const sizes = new ResizeObserver(() =>
    panel.style.setProperty("--height", `${panel.offsetHeight}px`),
  );
  sizes.observe(panel);
  return () => sizes.disconnect();
}

/** Starts from the query in `search`, and then keeps its own state. */
export default function EstimateBuilder({ search }: { search: string }): ReactNode {
  const query = new URLSearchParams(search);
  const catalogue = useCatalogue();
  const [arrivedWith] = useState(() => estimateFields(catalogue, query));
  const { fields, setField } = useEstimateFields(arrivedWith);
  const { unknownIds } = readEstimateInput(catalogue, query);
  const input = { ...readEstimateInput(catalogue, new URLSearchParams(fields)), unknownIds };
  const totals = wayTotals(input.lines, input.instructor);

  function applyButton(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const button = event.nativeEvent.submitter;
    if (!(button instanceof HTMLButtonElement) || button.hidden) return;
    if (button.name) {
      setField(button.name, button.value);
      // A hint's button disappears once it is used, so its line takes the focus.
      button.closest("li")?.focus({ preventScroll: true });
    } else {
      const heading = document.getElementById("estimate");
      heading?.scrollIntoView();
      heading?.focus();
    }
  }

  return (
    <div className="wrap grid grid-cols-1 items-start gap-8 pt-4 pb-12 sm:pt-8 lg:grid-cols-[6fr_5fr] print:grid-cols-1 print:gap-4 print:py-0">
      <form
        id={estimateFormId}
        action={href("/quote")}
        autoComplete="off"
        onSubmit={applyButton}
        className="min-w-0"
      >
        {/* Enter presses a form's first button, which would otherwise change a quantity. */}
        <button hidden>Update the estimate</button>
        <CoursePicker
          arrivedWith={arrivedWith}
          fields={fields}
          unknownIds={unknownIds}
          onType={setField}
        />
        <InstructorChoice
          chosenId={input.instructor?.id ?? ""}
          onChoose={(id) => setField("instructor", id)}
        />
        <TotalsStrip totals={totals} />
      </form>
      <div
        ref={stickWithinReach}
        className="min-w-0 lg:sticky lg:top-[min(1rem,100dvh-var(--height,100dvh)-1rem)] lg:-mt-60 print:static print:order-first print:mt-0"
      >
        <EstimateResults input={input} totals={totals} />
        <ShareActions />
      </div>
    </div>
  );
}
