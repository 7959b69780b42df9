import { useState, type ReactNode } from "react";
import { Form, useActionData } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { BackToLead, BackToList } from "#app/features/staff/list-place.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { HiddenFields } from "#app/features/staff/parts.tsx";
import { errorsIn, useIsPosting } from "#app/features/staff/posting.ts";
import { keysOf } from "#app/lib/objects.ts";
import { ErrorSummary } from "#app/ui/error-summary.tsx";
import type { FormType } from "#content/enquiry-form.ts";
import { hasAnswer, type AnswerName, type Edit } from "#domain/lead/edit.ts";
import { fieldsIn, fieldsInFormOrder } from "#domain/lead/fields.ts";
import { AnswerControl, isWide } from "./answer-controls.tsx";

const leading: AnswerName[] = ["firstName", "lastName", "cellPhone", "email", "source", "message"];
const others: AnswerName[] = [
  "formType",
  ...fieldsInFormOrder.filter((name) => !leading.includes(name)),
];
// What a link carried is seldom edited, so it goes last.
const isCarried = (name: AnswerName): boolean => fieldsIn("carried").some((each) => each === name);
const trailing = [...others.filter((name) => !isCarried(name)), ...others.filter(isCarried)];

type Props = { answers: Edit; reference?: string };

/** Edits the lead with this reference, or with none adds one. */
export function AnswersForm({ answers, reference }: Props): ReactNode {
  const reply = useActionData<DeskReply>();
  // Fixed at first, so that the server can tell which answers a colleague has changed since.
  const [first] = useState(answers);
  const values = { ...first, ...reply?.typed };
  const [wasRefused, setWasRefused] = useState(false);
  const [formType, setFormType] = useState(values.formType as FormType);
  if (reply?.typed && !wasRefused) {
    setWasRefused(true);
    setFormType(values.formType as FormType);
  }
  const errors = errorsIn(reply);
  const isBusy = useIsPosting();

  const controls = (names: AnswerName[]): ReactNode => (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      {names
        // Only the visitor can give consent, and only a lead that staff added has a source.
        .filter((name) => (name !== "consent" && name !== "source") || first[name])
        .map((name) => (
          <div
            key={name}
            hidden={!hasAnswer(formType, name)}
            className={isWide(name) ? "sm:col-span-2" : "grid grid-cols-1"}
          >
            <AnswerControl name={name} value={values[name]} errors={errors} />
          </div>
        ))}
    </div>
  );

  return (
    <div className="mx-auto max-w-3xl">
      {reference ? <BackToLead reference={reference} /> : <BackToList />}
      <h1 className="text-3xl">{reference ? "Edit the answers" : "Add a lead"}</h1>
      <p className="muted mt-1 mb-4">
        {reference
          ? "The earlier answers stay on the timeline. Changing the courses prices them again, at today's prices."
          : "A name, and a phone number or an e-mail address, are enough."}
      </p>
      {keysOf(errors).length > 0 && <ErrorSummary key={JSON.stringify(reply)} errors={errors} />}
      <Form
        method="post"
        replace
        encType="multipart/form-data"
        data-holds-typing
        // A form that was sent again after a sign-in has been drawn afresh, and must be filled from the reply.
        key={String(wasRefused)}
        onSubmit={(event) => isBusy && event.preventDefault()}
        onChange={({ currentTarget }) =>
          setFormType(new FormData(currentTarget).get("formType") as FormType)
        }
        className="panel grid grid-cols-1 gap-4 p-4 sm:p-6"
      >
        <HiddenFields
          fields={{
            intent: reference ? "edit" : "add",
            shown: reply?.shown ?? JSON.stringify(first),
          }}
        />
        {controls(leading)}
        <details open={Boolean(reference)}>
          <summary className="link w-fit py-1.5">Course, place and other answers</summary>
          <div className="mt-2">{controls(trailing)}</div>
        </details>
        <div className="sticky bottom-0 -m-4 mt-0 rounded-b-xl border-t border-sand-200 bg-white p-3 sm:-m-6 sm:mt-0 sm:px-6">
          <button className="button button-main max-sm:w-full">
            {(isBusy && "Saving…") || (reference ? "Save Changes" : "Add Lead")}
          </button>
        </div>
      </Form>
      <ActionReply />
    </div>
  );
}
