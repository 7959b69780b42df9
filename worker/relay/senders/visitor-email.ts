import type { QueuedType } from "#domain/delivery/delivery.ts";
import { confirmationLimits, visitorEmailId } from "#domain/delivery/destination.ts";
import type { Edition } from "#domain/edition/business.ts";
import { quotePath } from "#domain/quotes/quote.ts";
import { day } from "#domain/time/durations.ts";
import { database, type Database } from "#worker/db/database.ts";
import { claimConfirmation, keepWording } from "#worker/db/delivery/visitor-email.ts";
import { readLatestEdition } from "#worker/db/latest-edition.ts";
import { findLead } from "#worker/db/leads/columns.ts";
import { findIssuedQuote } from "#worker/db/leads/quotes.ts";
import type { DestinationRow, LeadRow } from "#worker/db/schema.ts";
import { editionOf } from "#worker/edition/edition.ts";
import { byEmail, sendEmail, type Mail } from "#worker/relay/messages/send-email.ts";
import {
  confirmationMail,
  quoteMail,
  senderLines,
} from "#worker/relay/messages/visitor-letters.ts";
import { originFor } from "#worker/relay/messages/wording.ts";
import { unanswered, type SendResult, type Sender } from "#worker/relay/sender.ts";
import { newSecret } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";

/** A delivery's body starts as a lead's event. Its first attempt cuts it down to this, and adds the words sent. */
type Stored = {
  type: QueuedType;
  data: { reference: string; number?: string };
  sent?: Mail;
};

const linkLifetime = 30 * day;

type Draft = (edition: Edition, origin: string) => Mail;

const { forOneLead, toOneAddress, inAll } = confirmationLimits;
const unclaimed = {
  "confirmed already": "this address has had its confirmation, whose link shows any correction",
  "over a limit": `confirmations stop at ${forOneLead} addresses for one lead, ${toOneAddress} a day to one address, and ${inAll} a day in all`,
};

/** Like `quote` below, it gives either the reason not to send the e-mail, or a function that words it. */
async function confirmation(
  db: Database,
  destination: DestinationRow,
  lead: LeadRow,
  messageId: string,
): Promise<string | Draft> {
  if (!destination.events.includes("lead.created")) return "confirmations have been turned off";
  if (lead.data.addedBy) return "staff added this lead";
  const { secret, hash } = await newSecret();
  const claim = await claimConfirmation(db, lead, {
    hash,
    messageId,
    expiresAt: Date.now() + linkLifetime,
  });
  if (claim !== "claimed") return unclaimed[claim];
  return (edition, origin) => confirmationMail(edition, lead.data, `${origin}/request/${secret}`);
}

async function quote(db: Database, lead: LeadRow, { data }: Stored): Promise<string | Draft> {
  const issued = await findIssuedQuote(db, lead.id);
  if (!issued || issued.document.number !== data.number)
    return "that quote has been accepted, replaced or withdrawn";
  return ({ business }, origin) =>
    quoteMail(business, issued.document, origin + quotePath(issued.token));
}

const skipped = (reason: string): SendResult => ({
  ...unanswered(`Not sent: ${reason}.`),
  isSkipped: true,
  url: "",
});

/** Sends confirmations and quotes. It reads the lead afresh for each, so that none goes to an address that has been corrected. */
export const visitorEmailSender: Sender = {
  ...byEmail,
  handles: ({ id }) => id === visitorEmailId,
  cap: { isReached: ({ areConfirmationsUsedUp }) => Boolean(areConfirmationsUsedUp) },
  subrequests: 5,

  addressOf: (env) => (readSettings(env).isEmailOn ? "each lead's own address" : null),

  wordingOf(_env, _destination, body) {
    const { sent }: Stored = JSON.parse(body);
    return sent ? `Subject: ${sent.subject}\n\n${sent.text}` : "Nothing was sent.";
  },

  async send(env, destination, { body, messageId }) {
    const db = database(env);
    const stored: Stored = JSON.parse(body);
    const { reference, number } = stored.data;
    const lead = await findLead(db, reference);
    if (!lead?.data.email) return skipped("the lead has no e-mail address");
    const origin = originFor(env, destination);
    if (!origin) return unanswered("The site's address is not known yet. Set SITE_URL.");
    const isQuote = stored.type === "quote.emailed";
    const draft = await (isQuote
      ? quote(db, lead, stored)
      : confirmation(db, destination, lead, messageId));
    if (typeof draft === "string") return skipped(draft);

    const edition = editionOf(env, await readLatestEdition(env));
    const mail = draft(edition, origin);
    // The link is a secret, so it is stored only in local mode, where the desk is the one place to read it.
    const text = readSettings(env).notify
      ? mail.text.replace(/(?<=\/request\/)\w+/, "…")
      : mail.text;
    const kept: Stored = {
      type: stored.type,
      data: { reference, number },
      sent: { subject: mail.subject, text },
    };
    await keepWording(db, { thread: reference, messageId }, JSON.stringify(kept));
    const result = await sendEmail(env, {
      ...mail,
      ...senderLines(edition.business),
      to: lead.data.email,
      isBounceFinal: !isQuote,
    });
    // A visitor's bad address is no fault of ours, and must not raise the alarm. A quote is parked for staff.
    return { ...result, url: lead.data.email, isSkipped: result.isFinal && !isQuote };
  },
};
