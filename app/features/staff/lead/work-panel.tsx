import type { ReactNode } from "react";
import { useDeskClock } from "#app/features/staff/frame/use-pulse.ts";
import { DueLine } from "#app/features/staff/lead-facts.tsx";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import {
  AssignForm,
  CallButtons,
  NextActionButtons,
  StatusButtons,
  TakeButton,
} from "#app/features/staff/work/controls.tsx";
import { StepForm, type Target } from "#app/features/staff/work/step-form.tsx";
import { formatMoney } from "#domain/pricing/money.ts";
import { settledValue } from "#domain/staff/work.ts";
import { NoteForm } from "./note-form.tsx";

function Part({
  label,
  status,
  children,
}: {
  label: string;
  status?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <p className="mb-1 flex h-6 items-center justify-between gap-2">
        <span className="flex-none font-semibold">{label}</span>
        <span className="flex min-w-0 items-center gap-2 overflow-hidden">{status}</span>
      </p>
      {children}
    </div>
  );
}

export function WorkPanel({ lead, summary }: { lead: Target; summary: ListItem }): ReactNode {
  const { work } = lead;
  const { today } = useDeskClock();
  const amount = work.wonCents === null ? "Amount unknown" : formatMoney(work.wonCents);
  return (
    <section aria-label="Work" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      {work.status === "held" && (
        <StepForm lead={lead} intent="release" className="rounded-lg bg-sun-100 p-3">
          <h2 className="text-lg">Why it is held</h2>
          <p className="my-2 wrap-anywhere">{summary.heldReason}</p>
          <button className="button button-small button-main">Release This Lead</button>
        </StepForm>
      )}
      <Part
        label="Log a call"
        status={<DueLine work={{ ...work, nextActionAt: null, quoteDueAt: null }} />}
      >
        <CallButtons lead={lead} />
      </Part>
      <Part label="Next action" status={<DueLine work={{ ...work, callDueAt: null }} />}>
        <NextActionButtons lead={lead} />
      </Part>
      {work.status !== "held" && (
        <Part
          label="Status"
          status={
            <span className="truncate font-semibold">
              {work.status === "won" ? amount : work.lostReason}
            </span>
          }
        >
          <StatusButtons lead={lead} askedCents={settledValue(work, today) ?? summary.askedCents} />
        </Part>
      )}
      <div className="flex items-end gap-2">
        <AssignForm lead={lead} />
        <div className={work.assignee ? "invisible" : ""}>
          <TakeButton lead={lead} />
        </div>
      </div>
      <NoteForm lead={lead} />
    </section>
  );
}
