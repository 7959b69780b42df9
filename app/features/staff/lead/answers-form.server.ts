import { redirect } from "react-router";
import type { StaffDesk } from "#app/context.ts";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { leadHref } from "#app/features/staff/links.ts";
import { jsonOf } from "#app/lib/form-data.server.ts";
import { keyIn, keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import {
  answerNames,
  answersOf,
  hasAnswer,
  type AnswerName,
  type Edit,
} from "#domain/lead/edit.ts";

function typedAnswer(form: FormData, name: AnswerName): unknown {
  const counts = [...form].flatMap(([key, value]) =>
    key.startsWith(`${name}.`) ? [[key.slice(name.length + 1), value]] : [],
  );
  if (counts.length > 0) return Object.fromEntries(counts);
  if (name === "pricingOptions")
    return form.has(name) ? form.getAll(name).filter(Boolean) : undefined;
  return form.getAll(name).at(-1);
}

/** Adds a lead, or with a reference edits one. A refusal gives back what was typed. */
export async function saveAnswers(
  catalogue: Catalogue,
  desk: StaffDesk,
  form: FormData,
  reference?: string,
): Promise<DeskReply | Response> {
  const typed: Edit = Object.fromEntries(
    answerNames
      .map((name) => [name, typedAnswer(form, name)])
      .filter(([, answer]) => answer !== undefined),
  );
  const shown = Object(jsonOf(form, "shown")) as Edit;
  const formType = keyIn(formTypes, typed.formType) ?? "contact";
  // What was not touched is not read, so that an id which has left the catalogue cannot block an edit.
  const input = Object.fromEntries(
    keysOf(typed)
      .filter(
        (name) =>
          hasAnswer(formType, name) && (reference === undefined || typed[name] !== shown[name]),
      )
      .map((name) => [name, typed[name]]),
  );
  const result =
    reference !== undefined
      ? await desk.changeLead(reference, input, shown)
      : await desk.addLead(input);
  if (result.ok)
    return redirect(
      leadHref("lead" in result ? result.lead.data.reference : result.reference),
      303,
    );

  // The refusal names each answer that a colleague changed. Those now count as seen, so that a second save replaces them.
  const found = reference && result.status === 409 ? await desk.openLead(reference) : undefined;
  const current: Edit = found?.ok ? answersOf(catalogue, found.file.data) : {};
  const told = keysOf(current)
    .filter((name) => result.errors?.[name])
    .map((name) => [name, current[name]]);
  return { ...result, typed, shown: JSON.stringify({ ...shown, ...Object.fromEntries(told) }) };
}
