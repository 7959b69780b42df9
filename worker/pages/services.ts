import type { Services } from "#app/context.ts";
import { database } from "#worker/db/database.ts";
import { hasAccounts } from "#worker/db/people.ts";
import { currentEdition } from "#worker/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { endReceipt, findOwnLead, receiptOf } from "#worker/leads/receipt.ts";
import { requestCall } from "#worker/leads/request-call.ts";
import { submitLead } from "#worker/leads/submit.ts";
import { logError } from "#worker/log.ts";
import { readSettings, siteOriginOf } from "#worker/settings.ts";
import { openDesk } from "#worker/staff/desk.ts";
import { checkLink, join } from "#worker/staff/join.ts";
import { signIn, signInWithKey, signOut } from "#worker/staff/session.ts";
import { officeDate } from "./office-date.ts";

export function servicesFor(invocation: Invocation): Services {
  return {
    site: {
      ...readSettings(invocation.env).site,
      origin: siteOriginOf(invocation),
      hours: currentEdition().hours,
      today: officeDate(),
    },
    reportError: (error) => logError("page_failed", error),
    submitLead: (submission) => submitLead(invocation, submission),
    endReceipt: (reference) => endReceipt(invocation, reference),
    readReceipt: async (reference) => {
      const lead = await findOwnLead(invocation, reference);
      return lead ? receiptOf(lead) : null;
    },
    requestCall: (input) => requestCall(invocation, input),
    hasAccounts: () => hasAccounts(database(invocation.env)),
    signIn: (email, password) => signIn(invocation, email, password),
    signInWithKey: (key) => signInWithKey(invocation, key),
    checkLink: (token) => checkLink(invocation, token),
    join: (token, input) => join(invocation, token, input),
    signOut: () => signOut(invocation),
    openDesk: () => openDesk(invocation),
  };
}
