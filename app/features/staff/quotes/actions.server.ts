import { redirect } from "react-router";
import type { StaffDesk } from "#app/context.ts";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { leadHref } from "#app/features/staff/links.ts";
import { jsonOf, textOf } from "#app/lib/form-data.server.ts";

export async function issueForm(
  desk: StaffDesk,
  form: FormData,
  reference: string,
): Promise<DeskReply | Response> {
  const [shownQuote, actionId] = [textOf(form, "shown"), textOf(form, "actionId").slice(0, 40)];
  const issued = await desk.issueQuote(reference, {
    draft: jsonOf(form, "draft"),
    shownQuote,
    actionId,
    shownCents: Number(textOf(form, "shownCents")),
  });
  return issued.ok ? redirect(leadHref(reference), 303) : issued;
}
