import type { QueuedType } from "#domain/delivery/delivery.ts";
import { quotePath } from "#domain/quotes/quote.ts";
import type { Business } from "#domain/site/site.ts";
import { day } from "#domain/time/durations.ts";
import { database, type Database } from "#worker/db/database.ts";
import { findLead, type StoredLead } from "#worker/db/desk-lead.ts";
import { readLatestEdition } from "#worker/db/latest-edition.ts";
import { findIssuedQuote } from "#worker/db/quotes.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import {
  claimConfirmation,
  confirmationLimits,
  insertRequestLink,
  keepWording,
} from "#worker/db/visitor-mail.ts";
import { editionOf } from "#worker/edition/edition.ts";
import { hashOf, newSecret } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";
import { sendEmail, type Mail } from "./send-email.ts";
import { unanswered, type Answer, type Sender } from "./sender.ts";
import { confirmationMail, quoteMail, senderLines } from "./visitor-letters.ts";
import { originFor } from "./wording.ts";

/** A delivery's body starts as a lead's event. Its first attempt cuts it down to this, and adds the words sent. */
type Stored = {
  type: QueuedType;
  data: { reference: string; revision?: number; number?: string };
  sent?: Mail;
};

/** Tags after "+", and dots, reach the same mailbox at many providers, so they count as one address. */
function mailboxOf(email: string): Promise<string> {
  const [name = "", domain = ""] = email.toLowerCase().split("@");
  return hashOf(
    `${name.replace(/\+.*/, "").replaceAll(".", "")}@${domain.replace("googlemail.com", "gmail.com")}`,
  );
}

const linkLifetime = 30 * day;

/** Gives the path of a new link to a lead, for its present address. */
async function newRequestLink(db: Database, { id, data }: StoredLead): Promise<string> {
  const { secret, hash } = await newSecret();
  await insertRequestLink(db, {
    hash,
    leadId: id,
    email: data.email,
    expiresAt: Date.now() + linkLifetime,
  });
  return `/request/${secret}`;
}

type Draft = (business: Business, origin: string) => Promise<Mail>;

/** Each of these two gives the reason that it is not to be sent, or the way to word it. */
async function confirmation(
  db: Database,
  destination: DestinationRow,
  lead: StoredLead,
  { data }: Stored,
  messageId: string,
): Promise<string | Draft> {
  if (!destination.events.includes("lead.created")) return "confirmations have been turned off";
  if (lead.data.addedBy) return "staff added this lead";
  if ((data.revision ?? 1) < (lead.data.revision ?? 1))
    return "the visitor has corrected the lead, which has a confirmation of its own";
  // A correction has no bot check of its own, so one lead could otherwise write to address after address.
  if ((data.revision ?? 1) > confirmationLimits.forOneLead)
    return `one lead gets ${confirmationLimits.forOneLead} confirmations at most`;
  if (!(await claimConfirmation(db, await mailboxOf(lead.data.email), messageId)))
    return `confirmations stop at ${confirmationLimits.toOneAddress} a day to one address, and ${confirmationLimits.inAll} a day in all`;
  return async (business, origin) =>
    confirmationMail(business, lead.data, origin + (await newRequestLink(db, lead)));
}

async function quote(db: Database, lead: StoredLead, { data }: Stored): Promise<string | Draft> {
  const issued = await findIssuedQuote(db, lead.id);
  if (!issued || issued.document.number !== data.number)
    return "that quote has been accepted, replaced or withdrawn";
  return async (business, origin) =>
    quoteMail(business, issued.document, origin + quotePath(issued.token));
}

const skipped = (reason: string): Answer => ({
  ...unanswered(`Not sent: ${reason}.`),
  isSkipped: true,
  url: "",
});

/**
 * Reads the lead afresh for each message, so that none goes to an address that has been corrected.
 * The lane sends one at a time, so the limits are exact.
 */
export const visitorSender: Sender = {
  subrequests: 6,

  addressOf: (env) => (readSettings(env).isEmailOn ? "each lead's own address" : null),

  wordingOf(_env, _destination, body) {
    const { sent }: Stored = JSON.parse(body);
    return sent ? `Subject: ${sent.subject}\n\n${sent.text}` : "Nothing was sent.";
  },

  async send(env, destination, { body, messageId }) {
    const db = database(env);
    const stored: Stored = JSON.parse(body);
    const { reference, revision, number } = stored.data;
    const lead = await findLead(db, reference);
    if (!lead?.data.email) return skipped("the lead has no e-mail address");
    const draft = await (stored.type === "quote.emailed"
      ? quote(db, lead, stored)
      : confirmation(db, destination, lead, stored, messageId));
    if (typeof draft === "string") return skipped(draft);

    const origin = originFor(env, destination);
    if (!origin) return unanswered("The site's address is not known yet. Set SITE_URL.");
    const { business } = editionOf(env, await readLatestEdition(env));
    const mail = await draft(business, origin);
    // The link is a secret, so it is stored only in local mode, where the desk is the one place to read it.
    const text = readSettings(env).notify
      ? mail.text.replace(/(?<=\/request\/)\w+/, "…")
      : mail.text;
    const kept: Stored = {
      type: stored.type,
      data: { reference, revision, number },
      sent: { subject: mail.subject, text },
    };
    await keepWording(db, { thread: reference, messageId }, JSON.stringify(kept));
    const answer = await sendEmail(env, {
      ...mail,
      ...senderLines(business),
      to: lead.data.email,
      isBounceFinal: stored.type !== "quote.emailed",
    });
    // A visitor's bad address is no fault of ours, and must not raise the alarm.
    return { ...answer, url: lead.data.email, isSkipped: answer.isFinal };
  },
};
