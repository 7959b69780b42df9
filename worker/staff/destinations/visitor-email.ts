import type { DestinationsDesk } from "#app/context.ts";
import { failure } from "#app/lib/result.ts";
import { visitorEmailId } from "#domain/delivery/destination.ts";
import { email } from "#domain/input/rules.ts";
import type { Actor } from "#domain/staff/access.ts";
import { database } from "#worker/db/database.ts";
import {
  editDestination,
  findDestination,
  type DestinationEdit,
} from "#worker/db/delivery/destinations.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { emailNotSetUp, sendEmail } from "#worker/relay/messages/send-email.ts";
import { senderLines, testMail } from "#worker/relay/messages/visitor-letters.ts";
import { newReference } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";

type VisitorEmailDesk = Pick<DestinationsDesk, "testVisitorEmail" | "setConfirmations">;

/** Cloudflare sends to an address that it has not verified only on some plans. A code that came in a test proves that it does. */
export function visitorEmailDesk(invocation: Invocation, actor: Actor): VisitorEmailDesk {
  const { env } = invocation;
  const db = database(env);
  const { notify, isEmailOn } = readSettings(env);

  const save = (edit: DestinationEdit, text: string): Promise<void> =>
    editDestination(db, visitorEmailId, edit, false, { by: actor.name, text });

  return {
    async testVisitorEmail(typed) {
      const { data: to, error } = email("Enter an address to send the test to").safeParse(typed);
      if (!to) return failure(400, `${error?.issues[0]?.message}.`);
      if (!notify) return emailNotSetUp;
      if (to.toLowerCase() === notify.to.toLowerCase())
        return failure(
          400,
          "Cloudflare has verified that address, so it proves nothing. Use another of yours.",
        );
      const code = newReference().slice(0, 5);
      const { business } = await freshEdition(invocation);
      const { wasAccepted, reply } = await sendEmail(env, {
        ...testMail(business, code),
        to,
        ...senderLines(business),
      });
      if (!wasAccepted) return failure(409, `The test was not sent. ${reply}`);
      // E-mail is not signed, so this column is free to hold the code.
      await save({ signingSecret: code }, "Sent a test of the e-mail to visitors");
      return { ok: true };
    },

    async setConfirmations(isOn, code) {
      const { events = [], signingSecret } = (await findDestination(db, visitorEmailId)) ?? {};
      const isProven = events.includes("quote.emailed");
      if (!isOn && !isProven) return { ok: true };
      if (isOn && !isEmailOn) return emailNotSetUp;
      if (!isProven && (!signingSecret || code.trim().toUpperCase() !== signingSecret))
        return failure(400, "That is not the code from the latest test.");
      await save(
        { events: isOn ? ["lead.created", "quote.emailed"] : ["quote.emailed"] },
        `Turned confirmations to visitors ${isOn ? "on" : "off"}`,
      );
      return { ok: true };
    },
  };
}
