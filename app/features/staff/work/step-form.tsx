import { useState, type ReactNode, type SubmitEvent } from "react";
import { HiddenFields } from "#app/features/staff/parts.tsx";
import { submitted } from "#app/features/staff/submitted.ts";
import { useActor, useAssignable } from "#app/features/staff/use-actor.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { takerOf } from "#domain/staff/desk.ts";
import { describeChange, readStep } from "#domain/staff/step-form.ts";
import { shownWorkOf, takeStep, type Step, type Work } from "#domain/staff/work.ts";
import { enqueue } from "./save-queue.ts";

/** The lead that a control acts on, with its work as it is shown. */
export type Target = { reference: string; who: string; work: Work };

type Props = {
  lead: Target;
  intent: Step["intent"];
  fields?: Record<string, string>;
  className?: string;
  onTaken?: (form: HTMLFormElement) => void;
  children: ReactNode;
};

/** With scripts, the step is shown at once and saved in the background. Without them, the form posts to the page. */
export function StepForm({ lead, intent, fields, className, onTaken, children }: Props): ReactNode {
  const [actor, people] = [useActor(), useAssignable()];
  const { hours } = useSite();
  const [problem, setProblem] = useState("");
  const { reference, who, work } = lead;

  function take(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const sent = submitted(event);
    const now = Date.now();
    const read = readStep(sent, [...people, ...(work.assignee ? [work.assignee] : [])], now, hours);
    if (!read.ok) return setProblem(read.message);
    const after = takeStep(work, read.step, { now, taker: takerOf(actor) });
    setProblem(after.ok ? "" : after.message);
    if (!after.ok) return;
    if (after.activities.length > 0)
      enqueue({
        reference,
        who,
        fields: sent,
        before: work,
        after,
        label: describeChange(after, now),
      });
    onTaken?.(form);
  }

  return (
    <form method="post" onSubmit={take} className={className}>
      <HiddenFields fields={{ intent, reference, shown: shownWorkOf(work, intent), ...fields }} />
      {children}
      {problem && (
        <p role="alert" className="col-span-full w-full font-bold text-rescue-700">
          {problem}
        </p>
      )}
    </form>
  );
}
