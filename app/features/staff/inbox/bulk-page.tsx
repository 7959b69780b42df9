import { useEffect, useState, type ReactNode } from "react";
import { useActionData, useNavigation, useSearchParams, useSubmit } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { filtersIn } from "#app/features/staff/links.ts";
import { BackToList } from "#app/features/staff/list-place.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { ActionButton, ActionForm } from "#app/features/staff/parts.tsx";
import { TextBox } from "#app/features/staff/text-box.tsx";
import { useActor, useAssignable, useIsOwner } from "#app/features/staff/use-actor.ts";
import type { Result } from "#app/lib/result.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { bulkChanges } from "./bulk-changes.ts";
import type { BulkProgress } from "./bulk.server.ts";
import { filtersInWords } from "./filter-options.ts";
import { LeadList } from "./lead-list.tsx";
import { forgetTicks } from "./tickable-list.tsx";

export type Review = { count: number; wins: number; asOf: number; leads: ListItem[] };

const inDigits = (count: number): string => count.toLocaleString("en-US");

const leadsInWords = (count: number, noun = "lead"): string =>
  `${inDigits(count)} ${noun}${count === 1 ? "" : "s"}`;

function Outcome({
  progress,
  isDeletion,
}: {
  progress: BulkProgress;
  isDeletion: boolean;
}): ReactNode {
  const { total, confirmed, next } = progress;
  const submit = useSubmit();
  const { id: author } = useActor();
  useEffect(() => {
    forgetTicks();
    if (next) void submit({ intent: "bulk", author, ...next }, { method: "post" });
  }, [next, author, submit]);

  const spared = isDeletion
    ? "had changed or gone since you confirmed"
    : "had changed since you confirmed, or needed no change";
  return (
    <div role="status" className="grid justify-items-start gap-3">
      <h1 className="text-3xl">{`${isDeletion ? "Deleted" : "Changed"} ${leadsInWords(total)}${next ? " so far" : ""}`}</h1>
      {!next && total < confirmed && (
        <p>{`The other ${leadsInWords(confirmed - total)} ${spared}.`}</p>
      )}
      {next ? (
        <ActionButton intent="bulk" fields={next} className="button-solid">
          Go On
        </ActionButton>
      ) : (
        <BackToList className="button button-small button-solid" />
      )}
    </div>
  );
}

/** The second step of a change to many leads, which says how many it will reach. */
export function BulkPage({ review }: { review: Result<Review> }): ReactNode {
  const catalogue = useCatalogue();
  const [query] = useSearchParams();
  const people = useAssignable();
  const changes = bulkChanges(people, query.get("status") === "held", useIsOwner());
  const change = changes.find(({ value }) => value === query.get("change"));
  // A refresh clears the action's data and counts the leads again. Both are kept, so that staff confirm the count that they read.
  const reply = useActionData<DeskReply>();
  const [kept, setKept] = useState({ reply, review });
  // The reply arrives before the new count, so wait for both.
  const isSettled = useNavigation().state === "idle";
  if (isSettled && reply && reply !== kept.reply) setKept({ reply, review });
  const isDeletion = !change?.fields;

  if (kept.reply?.progress)
    return <Outcome progress={kept.reply.progress} isDeletion={isDeletion} />;
  if (!kept.review.ok || !change || kept.review.count === 0) {
    const problem = change
      ? "No lead is chosen. They may have been changed or deleted."
      : "Choose a change first.";
    return (
      <>
        <BackToList />
        <h1 className="text-3xl">Nothing to change</h1>
        <p className="muted mt-2">{kept.review.ok ? problem : kept.review.message}</p>
      </>
    );
  }

  const { count, asOf, leads } = kept.review;
  const wins = change.undoesWins ? kept.review.wins : 0;
  const others = count - wins;
  const verb = isDeletion ? "Delete" : "Change";
  const filters = filtersInWords(catalogue, filtersIn(query), people);
  return (
    <>
      <BackToList />
      <h1 className="text-3xl">{`${change.label}: ${leadsInWords(count)}`}</h1>
      <p className="mt-2 text-base wrap-anywhere">
        {query.has("all")
          ? "All that match this filter. "
          : "Those that you ticked under this filter. "}
        <strong className="block font-semibold">{filters}</strong>
      </p>
      <ActionForm
        intent="bulk"
        fields={{ asOf: String(asOf), count: String(others) }}
        className={`my-4 grid justify-items-start gap-3 rounded-xl p-4 ${isDeletion ? "bg-rescue-50" : "bg-aqua-50"}`}
      >
        <p className="max-w-prose">
          {isDeletion
            ? "Their answers, timelines, quotes and deliveries will be gone for good. Copies already sent elsewhere stay there."
            : "This has no Undo."}{" "}
          {change.value === "won" && "Each new win's amount stays unknown until you enter it. "}A
          lead that arrives or changes from now on is spared.
        </p>
        {wins > 0 && (
          <p className="max-w-prose">
            <strong>{`This list has ${leadsInWords(wins, "win")}.`}</strong> Wins are left alone
            unless you include them. Including them erases their amounts and dates, and takes them
            out of the reports.
          </p>
        )}
        {change.value === "lost" && (
          <TextBox id="lostReason" name="lostReason" label="Why were they lost?" optional />
        )}
        <div className="flex flex-wrap gap-2">
          {/* Enter in a box presses the first button, which must never be the one that includes the wins. */}
          <button
            disabled={others === 0}
            hidden={others === 0}
            className="button button-small button-main"
          >
            {`Yes, ${verb} ${inDigits(others)}`}
          </button>
          {wins > 0 && (
            <button
              name="wins"
              value={wins}
              className="button button-small bg-white text-rescue-700"
            >
              {`${verb} ${inDigits(count)}, Including ${leadsInWords(wins, "Win")}`}
            </button>
          )}
        </div>
      </ActionForm>
      {count > leads.length && (
        <p className="muted mb-2">{`These are the first ${leads.length}.`}</p>
      )}
      <LeadList leads={leads} />
      <ActionReply />
    </>
  );
}
