import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { leadHref } from "#app/features/staff/links.ts";
import { useIsPosting } from "#app/features/staff/posting.ts";
import { Notice } from "#app/ui/notice.tsx";
import type { EditionReview } from "#domain/edition/review.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { ChangeTable } from "./change-table.tsx";

const takeFocus = (heading: HTMLElement | null): void => heading?.focus();

function ClosedCalls({ calls }: Pick<EditionReview, "calls">): ReactNode {
  return (
    <Notice tone="warning" className="py-2">
      <p>
        You would be closed when these visitors expect a call. Each goes to the top of Today, and
        their own page asks them for another time. They are not e-mailed.
      </p>
      <ul aria-label="Calls at a closed time" className="mt-1">
        {calls.map(({ reference, who, at }) => (
          <li key={reference} className="py-1 wrap-anywhere">
            <a href={leadHref(reference)} target="_blank" rel="noreferrer" className="link">
              {who}
            </a>
            {`, ${formatOfficeTime(at)}`}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Goes inside the form that holds the proposal. `back` is the way out without publishing. */
export function ReviewStep({
  review,
  back,
}: {
  review: EditionReview;
  back: ReactNode;
}): ReactNode {
  const { against, changes, warnings, calls, charges } = review;
  const isBusy = useIsPosting();
  return (
    <section className="panel mx-auto grid max-w-3xl grid-cols-1 gap-4 p-4 sm:p-6">
      <h2 ref={takeFocus} tabIndex={-1} className="scroll-mt-40 text-2xl">
        {changes.length === 0
          ? "Nothing would change"
          : `Review ${changes.length} ${changes.length === 1 ? "change" : "changes"}`}
      </h2>
      <input type="hidden" name="against" value={against} />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning" className="py-2">
          {warning}
        </Notice>
      ))}
      {calls.length > 0 && <ClosedCalls calls={calls} />}
      {changes.length > 0 && <ChangeTable changes={changes} caption="Old beside new" />}
      {charges.length > 0 && (
        <fieldset className="grid min-w-0 gap-2 rounded-lg bg-sun-100 p-3">
          <legend className="float-left font-semibold">
            The site cannot see what buyers are charged. Set it at your payment provider, then
            confirm:
          </legend>
          {charges.map((charge) => (
            <label key={charge} className="flex cursor-pointer gap-3">
              <input type="checkbox" name="confirmed" value={charge} required /> {charge}
            </label>
          ))}
        </fieldset>
      )}
      <div className="flex flex-wrap gap-2">
        {changes.length > 0 && (
          <button name="intent" value="publish" className="button button-main max-sm:flex-1">
            {isBusy ? "Publishing…" : "Publish"}
          </button>
        )}
        {back}
      </div>
    </section>
  );
}

export function PublishedNotice(): ReactNode {
  const published = useSearchParams()[0].get("published");
  return (
    published && (
      <Notice tone="success" role="status" className="mb-4 py-2">
        Published. Every visitor sees it within a minute.
      </Notice>
    )
  );
}
