import { useState, type MouseEvent, type ReactNode } from "react";
import { Form, href, Link, useActionData, useLocation } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { HiddenFields } from "#app/features/staff/parts.tsx";
import { errorsIn, useIsPosting } from "#app/features/staff/posting.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import type { EditionForm } from "#domain/edition/review.ts";
import { PublishedNotice, ReviewStep } from "./review-step.tsx";
import { formId, useDraft, type Draft } from "./use-draft.ts";

type Props = {
  title: string;
  intro: string;
  edition: EditionForm;
  children: (draft: Draft) => ReactNode;
};

function Editor({ title, intro, edition, children }: Props): ReactNode {
  const latest = useActionData<DeskReply>();
  // Coming back to the tab clears the action's data. It is kept, since an owner may visit their payment provider mid-review.
  const [kept, setKept] = useState({ latest, reply: latest });
  if (latest && latest !== kept.latest)
    setKept({ latest, reply: latest.entered ? latest : kept.reply });
  const { reply } = kept;
  const draft = useDraft(edition, reply);
  const isBusy = useIsPosting();
  const errors = Object.entries(errorsIn(reply));
  const review = reply?.review;

  function keepEditing(event: MouseEvent): void {
    event.preventDefault();
    setKept({ latest, reply: undefined });
  }

  return (
    <>
      <div className="mb-4 flex flex-wrap items-baseline justify-between gap-x-4">
        <h1 className="text-3xl">{title}</h1>
        <Link to={href("/staff/editions")} className="link py-1">
          Earlier editions
        </Link>
        <p className="muted w-full">{intro}</p>
      </div>
      {!reply && draft.count === 0 && <PublishedNotice />}
      {errors.length > 0 && (
        <ErrorSummary
          key={JSON.stringify(errors)}
          errors={Object.fromEntries(
            errors.map(([key, message]) => [key, `${draft.controlOf(key).label}: ${message}`]),
          )}
        />
      )}
      <Form
        id={formId}
        method="post"
        preventScrollReset
        onSubmit={(event) => isBusy && event.preventDefault()}
      >
        <HiddenFields fields={{ base: String(draft.base) }} />
        <div hidden={Boolean(review)}>
          <div className="grid grid-cols-1 gap-4">{children(draft)}</div>
          <div className="sticky bottom-0 z-10 -mx-4 mt-4 flex flex-wrap items-center gap-x-4 gap-y-1 border-t border-sand-200 bg-sand-50 px-4 py-2.5">
            <button name="intent" value="review" className="button button-main min-h-11 px-5">
              Review Changes
            </button>
            <p role="status" className="muted">
              {draft.count > 0 && `${draft.count} changed`}
            </p>
            {draft.count > 0 && (
              <button
                type="button"
                onClick={() => confirm("Discard what is not published?") && draft.discard()}
                className="link ml-auto py-2"
              >
                Discard
              </button>
            )}
          </div>
        </div>
        {review && (
          <ReviewStep
            review={review}
            back={
              <button
                name="intent"
                value="keepEditing"
                formNoValidate
                onClick={keepEditing}
                className="button max-sm:flex-1"
              >
                Keep Editing
              </button>
            }
          />
        )}
      </Form>
      <ActionReply />
    </>
  );
}

/** The frame of the prices and of the settings: edit, review, publish. */
export function EditionEditor(props: Props): ReactNode {
  // Each publication leads to a new query, which starts the form afresh.
  return <Editor key={useLocation().search} {...props} />;
}
