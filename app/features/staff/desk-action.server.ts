import { data, href, redirect, type ActionFunctionArgs } from "react-router";
import {
  deskContext,
  servicesContext,
  type CountResult,
  type SecretResult,
  type StaffDesk,
} from "#app/context.ts";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import { keyIn } from "#app/lib/objects.ts";
import { failure, type Result } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import type { EditionReview } from "#domain/edition/review.ts";
import { matchChoice } from "#domain/input/rules.ts";
import type { Edit } from "#domain/lead/edit.ts";
import { refuseOthersWork, roles } from "#domain/staff/access.ts";
import { describeErasure } from "#domain/staff/person.ts";
import { canUndo, describeChange } from "#domain/staff/step-form.ts";
import type { Issued } from "#domain/staff/team.ts";
import { backToEditing, publishForm, reviewForm } from "./edition/actions.server.ts";
import { changeInBulk, type BulkProgress } from "./inbox/bulk.server.ts";
import { saveAnswers } from "./lead/answers-form.server.ts";
import { staffPathOrFront } from "./links.ts";
import { issueForm } from "./quotes/actions.server.ts";

export type DeskReply = Result<{ message?: string }> & {
  /** What a refused form held, for a page without scripts to show again. */
  typed?: Edit & { text?: string };
  /** The answers that a refused edit is to be compared with next time, as JSON. */
  shown?: string;
  /** The form that takes the action back. */
  undo?: Record<string, string>;
  progress?: BulkProgress;
  review?: EditionReview;
  /** The prices or settings as they were posted. */
  entered?: Record<string, string>;
  /** A link or a token, and the part of the page that shows it. */
  issued?: Issued & { place: string };
};
type Reply = ReturnType<typeof data<DeskReply>> | Response;
type Handler = (
  desk: StaffDesk,
  form: FormData,
  reference: string,
  request: Request,
  catalogue: Catalogue,
) => Promise<DeskReply | Response>;

/** Words for what really happened: `done` if anything changed, and otherwise `unchanged`. */
async function withOutcome(
  change: Promise<CountResult>,
  done: (count: number) => string,
  unchanged: string,
): Promise<DeskReply> {
  const result = await change;
  return result.ok
    ? { ok: true, message: result.changed > 0 ? done(result.changed) : unchanged }
    : result;
}

async function withMessage(work: Promise<Result>, message: string): Promise<DeskReply> {
  const result = await work;
  return result.ok ? { ok: true, message } : result;
}

async function withSecret(issuing: Promise<SecretResult>, place: string): Promise<DeskReply> {
  const result = await issuing;
  return result.ok ? { ok: true, issued: { ...result.issued, place } } : result;
}

/** A lead's form, posted without scripts. */
async function actOnLead(desk: StaffDesk, form: FormData, reference: string): Promise<DeskReply> {
  const fields = Object.fromEntries(form);
  const actionId = crypto.randomUUID();
  const result = await desk.act(reference, { ...fields, actionId });
  if (!result.ok) return { ...result, typed: { text: textOf(form, "text") } };
  if (result.changed === 0) return { ok: true, message: "It was already so." };
  const progress = { work: result.lead.work, activities: result.activities };
  return {
    ok: true,
    message: describeChange(progress, Date.now()),
    undo: canUndo(fields.intent) ? { reference, of: actionId } : undefined,
  };
}

/** Today keeps its rows in place through a refresh, so it is opened afresh to show the change. */
async function thenOpenToday(change: Promise<CountResult>): Promise<DeskReply | Response> {
  const result = await change;
  return result.ok ? redirect(href("/staff"), 303) : result;
}

export const handlers = {
  status: actOnLead,
  assign: actOnLead,
  called: actOnLead,
  nextAction: actOnLead,
  hold: actOnLead,
  release: actOnLead,
  note: actOnLead,
  undo: actOnLead,
  add: (desk, form, _reference, _request, catalogue) => saveAnswers(catalogue, desk, form),
  edit: (desk, form, reference, _request, catalogue) =>
    saveAnswers(catalogue, desk, form, reference),
  async delete(desk, form, reference) {
    const result = await desk.deleteLead(
      reference,
      form.has("shown") ? textOf(form, "shown") : undefined,
    );
    return result.ok || result.status === 404
      ? redirect(staffPathOrFront(textOf(form, "back")), 303)
      : result;
  },
  async erase(desk, form, reference) {
    const ticked = form.getAll("ticked").map(String);
    const result = await desk.erasePerson(reference, ticked, Number(textOf(form, "asOf")) || 0);
    return result.ok ? { ok: true, message: describeErasure(result) } : result;
  },
  bulk: (desk, form, _, request) => changeInBulk(desk, form, request),
  review: reviewForm,
  publish: (desk, form, _, request) => publishForm(desk, form, request),
  keepEditing: backToEditing,
  issueQuote: issueForm,
  withdrawQuote: (desk, form, reference) =>
    withOutcome(
      desk.withdrawQuote(reference, textOf(form, "shown")),
      () => "The quote is withdrawn.",
      "It was withdrawn already.",
    ),
  emailQuote: (desk, form, reference) =>
    withOutcome(
      desk.emailQuote(reference, textOf(form, "shown"), textOf(form, "actionId").slice(0, 40)),
      () => "The e-mail is queued.",
      "Nothing was queued.",
    ),
  testVisitorEmail: (desk, form) =>
    withMessage(
      desk.testVisitorEmail(form.get("to")),
      "Cloudflare accepted the test. Enter the code that is in it.",
    ),
  confirmations: (desk, form) =>
    withMessage(
      desk.setConfirmations(form.has("on"), textOf(form, "code")),
      `Confirmations are ${form.has("on") ? "on" : "off"}.`,
    ),
  addSamples: (desk) => thenOpenToday(desk.addSamples()),
  removeSamples: (desk) => thenOpenToday(desk.removeSamples()),
  replay: (desk, form) =>
    withOutcome(
      desk.replay(Number(textOf(form, "delivery")) || 0),
      () => "Queued to send again.",
      "That delivery no longer exists.",
    ),
  replayAll: (desk) =>
    withOutcome(
      desk.replayUndelivered(),
      () => "Everything undelivered is queued to send again.",
      "Nothing is undelivered.",
    ),
  dismiss: (desk, form) =>
    withOutcome(
      desk.dismiss(Number(textOf(form, "delivery")) || 0),
      () => "Dismissed. The lead itself is kept.",
      "Only a parked delivery can be dismissed.",
    ),
  invite: (desk, form) => withSecret(desk.invite(Object.fromEntries(form)), "invite"),
  link: (desk, form) => withSecret(desk.issueLink(textOf(form, "person")), textOf(form, "person")),
  async role(desk, form) {
    const role = matchChoice(roles, form.get("role"));
    if (!role) return failure(400, "Choose a role.");
    return withOutcome(
      desk.setRole(textOf(form, "person"), role),
      () => `Their role is now ${role}.`,
      "They had that role already.",
    );
  },
  removePerson: (desk, form) =>
    withOutcome(
      desk.removePerson(textOf(form, "person")),
      () => "Removed. They are signed out everywhere.",
      "They were removed already.",
    ),
  addToken: (desk, form) => withSecret(desk.addToken(Object.fromEntries(form)), "token"),
  revokeToken: (desk, form) =>
    withOutcome(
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
  const refused = refuseOthersWork(opened.desk.actor, form.get("author"));
  if (refused) return refused;
  const intent = keyIn(handlers, form.get("intent"));
  const reference = (params.reference ?? textOf(form, "reference")).toUpperCase();
  return intent
    ? handlers[intent](
        opened.desk,
        form,
        reference,
        request,
        context.get(servicesContext).catalogue,
      )
    : failure(400, "There is no such action.");
}

/** Every staff page posts here, naming what it wants in `intent`. */
export async function deskAction(args: ActionFunctionArgs): Promise<Reply> {
  const reply = await act(args);
  return reply instanceof Response ? reply : data(reply, reply.ok ? 200 : reply.status);
}
