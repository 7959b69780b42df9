import type { ReactNode } from "react";
import { Link, useRevalidator } from "react-router";
import { leadHref } from "#app/features/staff/links.ts";
import { NoticeBar, NoticeTray } from "#app/features/staff/notice-bar.tsx";
import {
  dismissJob,
  enqueue,
  retryJob,
  useQueue,
  type Job,
} from "#app/features/staff/work/save-queue.ts";
import { canUndo } from "#domain/staff/step-form.ts";
import type { Activity } from "#domain/staff/timeline.ts";

function undo({ id, reference, who, before, after }: Job): void {
  const activities: Activity[] = after.activities
    .slice(0, 1)
    .map(({ kind }) => ({ kind: "undo", of: kind }));
  enqueue({
    reference,
    who,
    fields: { intent: "undo", of: id },
    label: "Undone.",
    before: after.work,
    after: { work: before, activities },
  });
}

function LatestJob({ job, isHeldUp }: { job: Job; isHeldUp: boolean }): ReactNode {
  const { id, who, label, saved, fields } = job;
  const wasAlreadySo = saved?.changed === 0;
  const status = isHeldUp ? "Not saved yet. Waiting for the connection…" : "Saving…";
  return (
    <NoticeBar
      tone={saved ? "saved" : "saving"}
      onDismiss={saved && (() => dismissJob(id))}
      action={
        canUndo(fields.intent) &&
        !wasAlreadySo && (
          <button type="button" onClick={() => undo(job)} className="button button-small">
            Undo
          </button>
        )
      }
    >
      <p className="font-semibold">{wasAlreadySo ? "It was already so." : label}</p>
      <p className="muted truncate text-xs">{`${saved ? "Saved." : status} ${who}`}</p>
    </NoticeBar>
  );
}

function RefusedJob({ id, reference, who, refusal, fields, serverErrors }: Job): ReactNode {
  return (
    <NoticeBar
      tone="refused"
      onDismiss={() => dismissJob(id)}
      action={
        Boolean(serverErrors) && (
          <button type="button" onClick={() => retryJob(id)} className="button button-small">
            Try Again
          </button>
        )
      }
    >
      <p>
        <strong>Not saved</strong> for{" "}
        <Link to={leadHref(reference)} className="underline">
          {who}
        </Link>
        . <span>{refusal}</span>
      </p>
      {fields.text && (
        <p className="my-1 rounded-lg bg-white p-2 whitespace-pre-wrap text-navy-900 select-all">
          {fields.text}
        </p>
      )}
    </NoticeBar>
  );
}

/** What became of each action on a lead. */
export function Notices({ hasSessionEnded }: { hasSessionEnded: boolean }): ReactNode {
  const { jobs, waitsFor } = useQueue();
  const { revalidate } = useRevalidator();
  const latest = jobs.at(-1);

  return (
    <NoticeTray>
      {jobs.map(
        (job) =>
          job.state === "refused" && !job.isDismissed && <RefusedJob key={job.id} {...job} />,
      )}
      {latest && latest.state !== "refused" && !latest.isDismissed && (
        <LatestJob job={latest} isHeldUp={waitsFor === "connection"} />
      )}
      {hasSessionEnded && (
        <NoticeBar
          tone="refused"
          action={
            <button type="button" onClick={revalidate} className="button button-small">
              Sign In Again
            </button>
          }
        >
          You are signed out, so new leads are not being shown.
        </NoticeBar>
      )}
    </NoticeTray>
  );
}
