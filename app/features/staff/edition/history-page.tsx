import { useState, type ReactNode } from "react";
import { Form, href, Link, useActionData } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { HiddenFields } from "#app/features/staff/parts.tsx";
import type { EditionHistory, EditionReview } from "#domain/edition/review.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { ChangeTable } from "./change-table.tsx";
import { PublishedNotice, ReviewStep } from "./review-step.tsx";

export type Restoring = { restore: number; review: EditionReview };

const restoreLink = (id: number): ReactNode => (
  <Link
    to={`?restore=${id}`}
    aria-label={id === 0 ? "Restore the starting values" : `Restore edition ${id}`}
    className="button button-small"
  >
    Restore
  </Link>
);

export function RestorePage(loaded: Restoring): ReactNode {
  // Fixed at first, so that what is published is what was read.
  const [{ restore, review: first }] = useState(loaded);
  const review = useActionData<DeskReply>()?.review ?? first;
  return (
    <Form method="post">
      <h1 className="mx-auto mb-4 max-w-3xl text-3xl">
        {restore === 0 ? "Restore the starting values" : `Restore edition ${restore}`}
      </h1>
      <HiddenFields fields={{ restore: String(restore), base: String(first.against) }} />
      <ReviewStep
        review={review}
        back={
          <Link to={href("/staff/editions")} className="button">
            Cancel
          </Link>
        }
      />
    </Form>
  );
}

export function HistoryPage({ editions, currentId, nextCursor }: EditionHistory): ReactNode {
  const live = <span className="tag bg-go-100 text-go-700">Live</span>;
  return (
    <div className="mx-auto max-w-3xl">
      <h1 className="text-3xl">Editions</h1>
      <p className="muted mt-1 mb-4">
        Each publication of prices or settings is kept. Restoring one brings back all of its values,
        as a new edition.
      </p>
      <PublishedNotice />
      <ol aria-label="Editions, newest first" className="panel divide-y divide-sand-200">
        {editions.map(({ id, at, by, changes }) => (
          <li key={id} className="px-4 py-3">
            <div className="flex min-h-10 items-center justify-between gap-3">
              <p className="min-w-0 wrap-anywhere">
                <strong className="text-base">{`Edition ${id}`}</strong>{" "}
                <span className="muted block">{`${by}, ${formatOfficeTime(at)}`}</span>
              </p>
              {id === currentId ? live : restoreLink(id)}
            </div>
            <details>
              <summary className="link w-fit py-1">{`${changes.length} ${changes.length === 1 ? "change" : "changes"}`}</summary>
              <ChangeTable changes={changes} caption={`The changes of edition ${id}`} />
            </details>
          </li>
        ))}
        {!nextCursor && (
          <li className="flex min-h-16 items-center justify-between gap-3 px-4 py-3">
            <strong className="text-base">The starting values</strong>{" "}
            {currentId === 0 ? live : restoreLink(0)}
          </li>
        )}
      </ol>
      {nextCursor && (
        <Link to={`?cursor=${nextCursor}`} className="button button-small mt-4">
          Older
        </Link>
      )}
    </div>
  );
}
