import { useId, type ReactNode } from "react";
import { Dropdown } from "#app/features/staff/dropdown.tsx";
import { useDeskClock } from "#app/features/staff/frame/use-pulse.ts";
import { SelectBox, TextBox } from "#app/features/staff/text-box.tsx";
import { useActor, useAssignable } from "#app/features/staff/use-actor.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { plainAmount } from "#domain/input/numbers.ts";
import { stateOn } from "#domain/quotes/quote.ts";
import { followUpIn, nextActionDays } from "#domain/staff/step-form.ts";
import { callOutcomes, commonReasons } from "#domain/staff/work.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { StepForm, type Target } from "./step-form.tsx";

const segment = "button button-small button-tight";

type Props = { lead: Target };

function closeDropdown(form: HTMLFormElement): void {
  const details = form.closest("details");
  details?.removeAttribute("open");
  details?.querySelector("summary")?.focus({ preventScroll: true });
}

export function TakeButton({ lead }: Props): ReactNode {
  return (
    <StepForm lead={lead} intent="assign" fields={{ to: useActor().id }}>
      <button className={segment}>Take</button>
    </StepForm>
  );
}

export function AssignForm({ lead }: Props): ReactNode {
  const people = useAssignable();
  const { assignee } = lead.work;
  // A closed lead can still be someone's who has left.
  const leaver = assignee && !people.some(({ id }) => id === assignee.id) ? [assignee] : [];
  return (
    <StepForm lead={lead} intent="assign" className="flex flex-1 flex-wrap items-end gap-2">
      <SelectBox
        key={assignee?.id}
        id="assignee"
        name="to"
        label="Assigned to"
        className="flex-1 basis-24"
        defaultValue={assignee?.id}
        blank="Nobody"
        options={[...people, ...leaver].map(({ id, name }) => [id, name])}
      />
      <button className="button button-small px-3">Assign</button>
    </StepForm>
  );
}

export function CallButtons({ lead }: Props): ReactNode {
  return (
    <StepForm lead={lead} intent="called" className="flex gap-1.5">
      {Object.entries(callOutcomes).map(([outcome, label]) => (
        <button key={outcome} name="outcome" value={outcome} className={segment}>
          {label}
        </button>
      ))}
    </StepForm>
  );
}

export function NextActionButtons({ lead }: Props): ReactNode {
  const { today } = useDeskClock();
  const { hours } = useSite();
  const chosen = lead.work.nextActionAt && officeDay(lead.work.nextActionAt);
  const choices = [
    ["tomorrow", "Tomorrow"],
    ["next-week", "Next Week"],
  ] as const;
  const id = useId();
  return (
    <div className="relative flex gap-1.5">
      <StepForm lead={lead} intent="nextAction" className="contents">
        {choices.map(([value, label]) => (
          <button
            key={value}
            name="at"
            value={value}
            aria-pressed={
              lead.work.nextActionAt === followUpIn(nextActionDays[value], today, hours)
            }
            className={segment}
          >
            {label}
          </button>
        ))}
      </StepForm>
      <Dropdown label="A Date">
        <StepForm
          lead={lead}
          intent="nextAction"
          onTaken={closeDropdown}
          className="flex flex-wrap items-end gap-2"
        >
          <TextBox
            id={id}
            name="at"
            type="date"
            label="Follow up on"
            defaultValue={chosen || ""}
            className="flex-1 basis-32"
          />
          <button className="button button-small button-solid">Set</button>
          {chosen && (
            <button name="at" value="none" className="button button-small">
              No Next Action
            </button>
          )}
        </StepForm>
      </Dropdown>
    </div>
  );
}

/** `askedCents` is offered as the amount won. */
export function StatusButtons({
  lead,
  askedCents,
}: Props & { askedCents: number | null }): ReactNode {
  const { status, wonCents, lostReason, latestQuote } = lead.work;
  const { today } = useDeskClock();
  const isQuoteOpen = latestQuote && stateOn(today, latestQuote) === "issued";
  const amount = plainAmount(status === "won" ? wonCents : askedCents);
  return (
    <div className="relative flex gap-1.5">
      <StepForm lead={lead} intent="status" className="contents">
        {["new", "contacted"].map((open) => (
          <button
            key={open}
            name="status"
            value={open}
            aria-pressed={open === status}
            className={`${segment} capitalize`}
          >
            {open}
          </button>
        ))}
      </StepForm>
      <Dropdown label="Won" isCurrent={status === "won"}>
        <StepForm
          lead={lead}
          intent="status"
          fields={{ status: "won" }}
          onTaken={closeDropdown}
          className="flex flex-wrap items-end gap-2"
        >
          <TextBox
            key={amount}
            id="wonCents"
            name="wonCents"
            label="Amount won, in dollars"
            inputMode="decimal"
            defaultValue={amount}
            className="flex-1 basis-32"
          />
          <button className="button button-small button-solid">Mark Won</button>
          {isQuoteOpen && (
            <p className="muted w-full">Any amount but the quote's withdraws that quote.</p>
          )}
        </StepForm>
      </Dropdown>
      <Dropdown label="Lost" isCurrent={status === "lost"}>
        <StepForm
          lead={lead}
          intent="status"
          fields={{ status: "lost" }}
          onTaken={closeDropdown}
          className="mb-3 grid grid-cols-2 gap-1.5"
        >
          <p className="col-span-2 font-semibold">Why was it lost?</p>
          {commonReasons.map((reason) => (
            <button
              key={reason}
              name="lostReason"
              value={reason}
              aria-pressed={reason === lostReason}
              className={segment}
            >
              {reason}
            </button>
          ))}
        </StepForm>
        <StepForm
          lead={lead}
          intent="status"
          fields={{ status: "lost" }}
          onTaken={closeDropdown}
          className="flex flex-wrap items-end gap-2"
        >
          <TextBox
            key={lostReason}
            id="lostReason"
            name="lostReason"
            label="Another reason"
            defaultValue={lostReason ?? ""}
            className="flex-1 basis-32"
          />
          <button className="button button-small button-solid">Mark Lost</button>
        </StepForm>
      </Dropdown>
    </div>
  );
}
