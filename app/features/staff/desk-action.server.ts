import { data, href, redirect, type ActionFunctionArgs } from "react-router";
import { servicesContext, type StaffDesk } from "#app/context.ts";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import { keyIn } from "#app/lib/objects.ts";
import { matchChoice, paragraphs } from "#domain/input/rules.ts";
import { accessMessages, denialStatus } from "#domain/staff/access.ts";
import { followUpStatuses } from "#domain/staff/desk.ts";

/** `note` is what the note box should now hold. */
export type DeskReply = { message: string; failed?: true; note?: string };
type Reply = ReturnType<typeof data<DeskReply>> | Response;
type Handler = (desk: StaffDesk, form: FormData, reference: string) => Promise<Reply>;

const done = async (work: Promise<void>, message: string, note?: string): Promise<Reply> =>
  work.then(() => data({ message, note }));
const refuse = async (message: string, note?: string): Promise<Reply> =>
  data({ message, note, failed: true }, 400);

const handlers = {
  status: (desk, form, reference) => {
    const status = matchChoice(followUpStatuses, form.get("status"));
    return status
      ? done(desk.setStatus(reference, status), `Marked as ${status}.`)
      : refuse("Choose a status.");
  },
  note: (desk, form, reference) => {
    const { data: text, error } = paragraphs("Write a note first").safeParse(form.get("note"));
    return text
      ? done(desk.addNote(reference, text), "Note added.", "")
      : refuse(`${error?.issues[0]?.message}.`, textOf(form, "note"));
  },
  called: (desk, _, reference) => done(desk.markCallMade(reference), "The call is marked as made."),
  release: (desk, _, reference) =>
    done(desk.release(reference), "Released, and queued for the webhook."),
  delete: (desk, _, reference) =>
    desk.deleteLead(reference).then(() => redirect(href("/staff"), 303)),
  deleteHeld: (desk, form) => {
    const ticked = form.getAll("ticked").map(String);
    return ticked.length > 0
      ? done(desk.deleteHeld(ticked), "The ticked leads are deleted.")
      : refuse("Tick the leads to delete first.");
  },
  replay: (desk, form) => done(desk.replay(textOf(form, "delivery")), "Queued to send again."),
  replayAll: (desk) =>
    done(desk.replayUndelivered(), "Everything undelivered is queued to send again."),
  dismiss: (desk, form) =>
    done(desk.dismiss(textOf(form, "delivery")), "Dismissed. The lead itself is kept."),
} satisfies Record<string, Handler>;

export type Intent = keyof typeof handlers;

/** Every staff page posts here, naming what it wants in `intent`. */
export async function deskAction({ request, params, context }: ActionFunctionArgs): Promise<Reply> {
  const { desk, denial } = await context.get(servicesContext).openDesk();
  if (!desk) return data({ message: accessMessages[denial], failed: true }, denialStatus(denial));
  const form = await readFormData(request);
  const intent = keyIn(handlers, form.get("intent"));
  const reference = (params.reference ?? textOf(form, "reference")).toUpperCase();
  return intent ? handlers[intent](desk, form, reference) : refuse("There is no such action.");
}
