import { data, href, redirect, type ActionFunctionArgs } from "react-router";
import { deskContext, type Changed, type Issuing, type StaffDesk } from "#app/context.ts";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import { keyIn } from "#app/lib/objects.ts";
import { failure, type Result } from "#app/lib/result.ts";
import { matchChoice } from "#domain/input/rules.ts";
import { roles } from "#domain/staff/access.ts";
import { followUpStatuses } from "#domain/staff/desk.ts";
import type { Issued } from "#domain/staff/team.ts";

export type DeskReply = Result<{ message?: string }> & {
  /** What the note box should now hold. */
  note?: string;
  /** A link or a token, and the part of the page that shows it. */
  issued?: Issued & { place: string };
};
type Reply = ReturnType<typeof data<DeskReply>> | Response;
type Handler = (
  desk: StaffDesk,
  form: FormData,
  reference: string,
) => Promise<DeskReply | Response>;

/** Words for what really happened: `done` if anything changed, and otherwise `unchanged`. */
async function report(
  change: Changed,
  done: (count: number) => string,
  unchanged: string,
): Promise<DeskReply> {
  const result = await change;
  return result.ok
    ? { ok: true, message: result.changed > 0 ? done(result.changed) : unchanged }
    : result;
}

async function issue(issuing: Issuing, place: string): Promise<DeskReply> {
  const result = await issuing;
  return result.ok ? { ok: true, issued: { ...result.issued, place } } : result;
}

export const handlers = {
  async status(desk, form, reference) {
    const status = matchChoice(followUpStatuses, form.get("status"));
    if (!status) return failure(400, "Choose a status.");
    return report(
      desk.setStatus(reference, status),
      () => `Marked as ${status}.`,
      "The status was not changed.",
    );
  },
  async note(desk, form, reference) {
    const result = await desk.addNote(reference, form.get("note"));
    return result.ok
      ? { ok: true, message: "Note added.", note: "" }
      : { ...result, note: textOf(form, "note") };
  },
  assign: (desk, form, reference) =>
    report(
      desk.assign(reference, textOf(form, "person") || null, textOf(form, "shown") || null),
      () => (textOf(form, "person") ? "Assigned." : "It is now unassigned."),
      "The assignment was not changed.",
    ),
  called: (desk, _, reference) =>
    report(desk.markCallMade(reference), () => "The call is marked as made.", "No call was due."),
  release: (desk, _, reference) =>
    report(desk.release(reference), () => "Released.", "It was already released."),
  async delete(desk, _, reference) {
    // Whoever may not delete any lead may still delete a held one.
    const ifHeld = await desk.deleteHeld([reference]);
    const result = (await desk.openLead(reference)).ok ? await desk.deleteLead(reference) : ifHeld;
    return result.ok ? redirect(href("/staff"), 303) : result;
  },
  async deleteHeld(desk, form) {
    const ticked = form.getAll("ticked").map(String);
    if (ticked.length === 0) return failure(400, "Tick the leads to delete first.");
    return report(
      desk.deleteHeld(ticked),
      (count) => `Deleted ${count} of the ${ticked.length} ticked.`,
      "Nothing was deleted: the ticked leads are no longer held.",
    );
  },
  replay: (desk, form) =>
    report(
      desk.replay(Number(textOf(form, "delivery")) || 0),
      () => "Queued to send again.",
      "That delivery no longer exists.",
    ),
  replayAll: (desk) =>
    report(
      desk.replayUndelivered(),
      () => "Everything undelivered is queued to send again.",
      "Nothing is undelivered.",
    ),
  dismiss: (desk, form) =>
    report(
      desk.dismiss(Number(textOf(form, "delivery")) || 0),
      () => "Dismissed. The lead itself is kept.",
      "Only a parked delivery can be dismissed.",
    ),
  invite: (desk, form) => issue(desk.invite(Object.fromEntries(form)), "invite"),
  link: (desk, form) => issue(desk.issueLink(textOf(form, "person")), textOf(form, "person")),
  async role(desk, form) {
    const role = matchChoice(roles, form.get("role"));
    if (!role) return failure(400, "Choose a role.");
    return report(
      desk.setRole(textOf(form, "person"), role),
      () => `Their role is now ${role}.`,
      "They had that role already.",
    );
  },
  removePerson: (desk, form) =>
    report(
      desk.removePerson(textOf(form, "person")),
      () => "Removed. They are signed out everywhere.",
      "They were removed already.",
    ),
  addToken: (desk, form) => issue(desk.addToken(Object.fromEntries(form)), "token"),
  revokeToken: (desk, form) =>
    report(
      desk.revokeToken(textOf(form, "token")),
      () => "The token is revoked.",
      "It was revoked already.",
    ),
} satisfies Record<string, Handler>;

export type Intent = keyof typeof handlers;

async function act({
  request,
  params,
  context,
}: ActionFunctionArgs): Promise<DeskReply | Response> {
  const opened = context.get(deskContext);
  if (!opened.ok) return opened;
  const form = await readFormData(request);
  const intent = keyIn(handlers, form.get("intent"));
  const reference = (params.reference ?? textOf(form, "reference")).toUpperCase();
  return intent
    ? handlers[intent](opened.desk, form, reference)
    : failure(400, "There is no such action.");
}

/** Every staff page posts here, naming what it wants in `intent`. */
export async function deskAction(args: ActionFunctionArgs): Promise<Reply> {
  const reply = await act(args);
  return reply instanceof Response ? reply : data(reply, reply.ok ? 200 : reply.status);
}
