import { redirect } from "react-router";
import type { StaffDesk } from "#app/context.ts";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { staffPathOrFront } from "#app/features/staff/links.ts";
import { textOf } from "#app/lib/form-data.server.ts";
import type { Proposal } from "#domain/edition/review.ts";

function proposalIn(form: FormData): Proposal {
  const restore = form.has("restore") ? Number(textOf(form, "restore")) : undefined;
  return { base: Number(textOf(form, "base")), typed: Object.fromEntries(form), restore };
}

/** Each reply gives back the form, for a page without scripts to show again. */
const entered = (form: FormData): Record<string, string> =>
  Object.fromEntries([...form].map(([name, value]) => [name, String(value)]));

export async function reviewForm(desk: StaffDesk, form: FormData): Promise<DeskReply> {
  const result = await desk.reviewEdition(proposalIn(form));
  return { ...result, entered: entered(form) };
}

export async function publishForm(
  desk: StaffDesk,
  form: FormData,
  request: Request,
): Promise<DeskReply | Response> {
  const result = await desk.publishEdition(
    proposalIn(form),
    Number(textOf(form, "against")),
    form.getAll("confirmed").map(String),
  );
  if (result.ok)
    return redirect(
      `${staffPathOrFront(new URL(request.url).pathname.replace(/\.data$/, ""))}?published=${result.id}`,
      303,
    );
  const { review } = await reviewForm(desk, form);
  return { ...result, review, entered: entered(form) };
}

export async function backToEditing(desk: StaffDesk, form: FormData): Promise<DeskReply> {
  return { ...(await reviewForm(desk, form)), review: undefined };
}
