import type { Services } from "#app/context.ts";
import { siteOriginOf, type Invocation } from "#worker/invocation.ts";
import { findOwnLead, receiptCookie, receiptOf } from "#worker/leads/receipt.ts";
import { requestCall } from "#worker/leads/request-call.ts";
import { submitLead } from "#worker/leads/submit.ts";
import { logError } from "#worker/log.ts";
import { readSettings } from "#worker/settings.ts";
import { staffDesk } from "#worker/staff/desk.ts";
import { signIn, signOutCookie, staffDenial } from "#worker/staff/session.ts";
import { officeDate } from "./office-date.ts";

export function servicesFor(invocation: Invocation): Services {
  // Several loaders ask in one request, and a wrong key must count only once.
  let opening: ReturnType<Services["openDesk"]> | undefined;
  return {
    site: {
      ...readSettings(invocation.env).site,
      origin: siteOriginOf(invocation),
      today: officeDate(),
    },
    reportError: (error) => logError("page_failed", error),
    submitLead: (submission) => submitLead(invocation, submission),
    endReceiptCookie: (reference) => receiptCookie(invocation.request, reference),
    readReceipt: async (reference) => {
      const lead = await findOwnLead(invocation, reference);
      return lead ? receiptOf(lead) : null;
    },
    requestCall: (input) => requestCall(invocation, input),
    signIn: (key) => signIn(invocation, key),
    signOutCookie: () => signOutCookie(invocation),
    openDesk: () =>
      (opening ??= staffDenial(invocation).then((denial) =>
        denial ? { denial } : { desk: staffDesk(invocation) },
      )),
  };
}
