import { parse, serialize } from "hono/utils/cookie";
import type { Edition } from "#domain/edition/business.ts";
import { linkKey } from "#domain/edition/entries.ts";
import { fullName, phoneToCall, valueOf } from "#domain/lead/lead.ts";
import { askedFor, payableRow, paymentUrl } from "#domain/lead/request.ts";
import { receiptLifetime, type Receipt, type RequestSummary } from "#domain/lead/submission.ts";
import { quotedCents } from "#domain/quotes/quote.ts";
import { isOrderSettled } from "#domain/staff/work.ts";
import { callNewsOf } from "#domain/time/call-slots.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { cookieHeader, privateCookie } from "#worker/cookies.ts";
import { database } from "#worker/db/database.ts";
import { isUnconfirmed } from "#worker/db/delivery/visitor-email.ts";
import {
  endReceipts,
  findByReceipt,
  type OwnLead,
  type ReceiptKey,
} from "#worker/db/leads/receipts.ts";
import type { NewLead } from "#worker/db/schema.ts";
import type { Invocation } from "#worker/invocation.ts";
import { logError } from "#worker/log.ts";

// A repeat has a cookie of its own, so that it never replaces the receipt of a lead's real sender.
const kinds = ["receipt", "repeat"] as const;
type Kind = (typeof kinds)[number];

// The reference comes from the URL, so it is cut down to what a cookie's name may hold.
const cookieName = (kind: Kind, reference: string): string =>
  `${kind}_${reference.replaceAll(/\W/g, "").slice(0, 20)}`;

function cookie(request: Request, name: string, value: string): string {
  return serialize(name, value, {
    ...privateCookie(request, value ? receiptLifetime : 0),
    path: "/contact-register",
    sameSite: "Lax",
  });
}

export function receiptCookie(request: Request, { reference, secret }: ReceiptKey): string {
  return cookie(request, cookieName("receipt", reference), secret);
}

/** Named after the lead that was repeated. It opens only the repeat. */
export function repeatCookie(request: Request, original: string, repeat: NewLead): string {
  return cookie(
    request,
    cookieName("repeat", original),
    `${repeat.receiptSecret}.${repeat.reference}`,
  );
}

function keysIn(request: Request, named: string): ReceiptKey[] {
  const cookies = parse(cookieHeader(request));
  return kinds.flatMap((kind) => {
    const [secret, reference = named] = cookies[cookieName(kind, named)]?.split(".") ?? [];
    return secret ? [{ reference, secret }] : [];
  });
}

export async function findOwnLead(
  { request, env }: Invocation,
  reference: string,
): Promise<OwnLead | undefined> {
  for (const key of keysIn(request, reference)) {
    const own = await findByReceipt(database(env), key);
    if (own) return own;
  }
  return undefined;
}

/** Ends it on the server too, so that a copy of the cookie opens nothing. */
export async function endReceipt(
  { request, env }: Invocation,
  reference: string,
): Promise<Headers> {
  // With D1 down the browser must still forget the cookie.
  await endReceipts(database(env), keysIn(request, reference)).catch((error: unknown) =>
    logError("receipt_not_ended", error),
  );
  return new Headers(
    kinds.map((kind) => ["Set-Cookie", cookie(request, cookieName(kind, reference), "")]),
  );
}

/** The number that we would ring. One that the visitor gave for a call outlasts that call's cancellation. */
export const numberToCall = ({ data, cancelledCallPhone }: OwnLead): string | undefined =>
  cancelledCallPhone ?? phoneToCall(data);

/** What both the receipt and the e-mailed link show of a lead. */
export function requestOf({ catalogue, business }: Edition, own: OwnLead): RequestSummary {
  const now = Date.now();
  return {
    reference: own.repeat?.repeatOf ?? own.data.reference,
    asked: askedFor(catalogue, own.data),
    isQuoted: quotedCents(own.latestQuote, officeDay(now)) !== null,
    hasPhone: Boolean(numberToCall(own)),
    ...callNewsOf(business.hours, own.callDueAt, now),
  };
}

export async function readReceipt(
  invocation: Invocation,
  edition: Edition,
  named: string,
): Promise<Receipt | null> {
  const own = await findOwnLead(invocation, named);
  if (!own) return null;
  const { data, staffEdits, isChangeDeclined } = own;
  const request = requestOf(edition, own);
  const link = edition.changes[linkKey(payableRow(edition.catalogue, data)?.id ?? "")];
  const isPayable = link && !isOrderSettled(own, officeDay(Date.now()));
  const contact = {
    invitee: {
      name: fullName(data),
      email: data.email,
      phone: data.cellPhone ?? "",
      country: data.country ?? "",
    },
    callPhone: numberToCall(own) ?? null,
    isUnconfirmed: !staffEdits && (await isUnconfirmed(database(invocation.env), data)),
  };
  return {
    ...request,
    isChangeDeclined,
    payUrl: isPayable ? paymentUrl(String(link), request.reference) : null,
    contact: staffEdits ? null : contact,
    priceChange:
      data.shownCents === undefined ? null : { from: data.shownCents, to: valueOf(data) },
  };
}
