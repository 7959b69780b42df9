import { parse, serialize } from "hono/utils/cookie";
import { telHref } from "#domain/input/phone.ts";
import { fullName, type LeadData } from "#domain/lead/record.ts";
import type { Receipt } from "#domain/lead/submission.ts";
import { hour } from "#domain/time/durations.ts";
import { cookieHeader, privateCookie } from "#worker/cookies.ts";
import { findByReceipt } from "#worker/db/call-requests.ts";
import { database } from "#worker/db/database.ts";
import type { Invocation } from "#worker/invocation.ts";

export const receiptLifetime = 2 * hour;

// Whatever a caller passes as a reference, this is a valid name.
const cookieName = (reference: string): string => `receipt_${reference.replaceAll(/\W/g, "")}`;

/** With no secret, it ends the receipt. */
export function receiptCookie(request: Request, reference: string, secret = ""): string {
  return serialize(cookieName(reference), secret, {
    ...privateCookie(request, secret ? receiptLifetime : 0),
    path: "/contact-register",
    sameSite: "Lax",
  });
}

export async function findOwnLead(
  { request, env }: Invocation,
  reference: string,
): Promise<LeadData | undefined> {
  const secret = parse(cookieHeader(request))[cookieName(reference)];
  return secret ? findByReceipt(database(env), reference, secret) : undefined;
}

export function receiptOf(data: LeadData): Receipt {
  const phones = [data.callRequest?.phone, data.cellPhone, data.workPhone, data.whatsappNumber];
  return {
    reference: data.reference,
    name: fullName(data),
    email: data.email,
    cellPhone: data.cellPhone,
    callPhone: phones.find((phone) => phone && telHref(phone)) ?? null,
    callAt: data.callRequest ? Date.parse(data.callRequest.at) : null,
  };
}
