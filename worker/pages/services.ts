import type { Services } from "#app/context.ts";
import type { Edition } from "#domain/edition/business.ts";
import { answersOf } from "#domain/lead/edit.ts";
import type { Invocation } from "#worker/invocation.ts";
import { correctByReceipt } from "#worker/leads/correct-by-receipt.ts";
import { acceptQuote, readQuoteByLink } from "#worker/leads/quote-link.ts";
import { endReceipt, findOwnLead, readReceipt } from "#worker/leads/receipt.ts";
import { offeredSlots, requestCall } from "#worker/leads/request-call.ts";
import { cancelCallByLink, readRequest, requestCallByLink } from "#worker/leads/request-link.ts";
import { submitLead } from "#worker/leads/submit.ts";
import { logError } from "#worker/log.ts";
import { readSettings, siteOriginOf } from "#worker/settings.ts";
import { officeDate } from "./office-date.ts";

// Staff code is imported when it is asked for, so that a public page loads none of it.
const session = (): Promise<typeof import("#worker/staff/access/session.ts")> =>
  import("#worker/staff/access/session.ts");
const links = (): Promise<typeof import("#worker/staff/access/join.ts")> =>
  import("#worker/staff/access/join.ts");

export function servicesFor(invocation: Invocation, edition: Edition): Omit<Services, "isPart"> {
  const { catalogue, curriculum } = edition;
  return {
    catalogue,
    curriculum,
    site: {
      ...readSettings(invocation.env).site,
      origin: siteOriginOf(invocation),
      ...edition.business,
      today: officeDate(),
    },
    reportError: (error) => logError("page_failed", error),
    submitLead: (submission) => submitLead(invocation, submission),
    endReceipt: (reference) => endReceipt(invocation, reference),
    readReceipt: (reference) => readReceipt(invocation, edition, reference),
    offeredSlots: (own) => offeredSlots(invocation, edition.business.hours, own),
    requestCall: (input) => requestCall(invocation, input),
    readOwnAnswers: async (reference) => {
      const own = await findOwnLead(invocation, reference);
      // What staff have typed into a lead is not for the visitor to read.
      return own && !own.staffEdits ? answersOf(catalogue, own.data) : null;
    },
    correctLead: (reference, submission) => correctByReceipt(invocation, reference, submission),
    readRequest: (token) => readRequest(invocation, token),
    requestCallByLink: (token, input) => requestCallByLink(invocation, token, input),
    cancelCallByLink: (token) => cancelCallByLink(invocation, token),
    readQuote: (token) => readQuoteByLink(invocation, token),
    acceptQuote: (token, input) => acceptQuote(invocation, token, input),
    hasAccounts: async () => (await session()).anyoneHasAccount(invocation),
    signIn: async (email, password) => (await session()).signIn(invocation, email, password),
    signInWithKey: async (key) => (await session()).signInWithKey(invocation, key),
    signOut: async () => (await session()).signOut(invocation),
    checkLink: async (token) => (await links()).checkLink(invocation, token),
    join: async (token, input) => (await links()).join(invocation, token, input),
    openDesk: async () => (await import("#worker/staff/desk.ts")).openDesk(invocation),
  };
}
