import type { Destination } from "#domain/delivery/destination.ts";
import { blankLine } from "#domain/quotes/draft.ts";
import type { ListedLead, PageOfLeads } from "#domain/staff/desk.ts";
import { callSlots } from "#domain/time/call-slots.ts";
import { startingHours } from "./starting-hours.ts";

export type SiteAccess = { origin: string; staffKey: string };

export const keyHeader = ({ staffKey }: SiteAccess): Record<string, string> => ({
  Authorization: `Bearer ${staffKey}`,
});

/** The whole body, or an error: a quick failure must never pass for a quick answer. */
export async function bodyOf(reply: Promise<Response>): Promise<string> {
  const response = await reply;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.text();
}

export async function staffCall<Reply>(
  site: SiteAccess,
  path: string,
  body?: unknown,
  method: string = body ? "POST" : "GET",
): Promise<Reply> {
  const response = await fetch(site.origin + path, {
    method,
    headers: { ...keyHeader(site), "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok)
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/** Opens a page as an owner, or sends its form, as a browser without scripts would. */
export function staffPage(
  site: SiteAccess,
  path: string,
  form?: Record<string, string>,
): Promise<string> {
  const headers = { ...keyHeader(site), "CF-Connecting-IP": crypto.randomUUID() };
  const sent = form && { method: "POST", body: new URLSearchParams(form) };
  return bodyOf(fetch(site.origin + path, { headers, ...sent }));
}

/** Opens a lead's quote editor. The function that this gives issues so many lines of $10, and gives the quote's path. */
export async function openQuoteEditor(
  site: SiteAccess,
  reference: string,
): Promise<(lineCount: number) => Promise<string>> {
  const path = `/staff/leads/${reference}/quote`;
  const fields = hiddenFieldsOf(await staffPage(site, path));
  return async (lineCount) => {
    const lines = Array.from({ length: lineCount }, (_, index) => ({
      ...blankLine,
      kind: "other",
      text: `Item ${index}`,
      amount: "10",
    }));
    const draft = JSON.stringify({ ...JSON.parse(fields.draft ?? ""), lines });
    const html = await staffPage(site, path, {
      ...fields,
      draft,
      shownCents: String(lineCount * 10_00),
    });
    return String(html.match(/\/quotes\/\w+/));
  };
}

export function readWebhook(site: SiteAccess): Promise<Pick<Destination, "url" | "signingSecret">> {
  return staffCall(site, "/api/webhook-url");
}

export async function setWebhookUrl(site: SiteAccess, url: string): Promise<void> {
  await staffCall(site, "/api/webhook-url", { url });
}

export async function allLeads(site: SiteAccess, query = ""): Promise<ListedLead[]> {
  const leads: ListedLead[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const page: PageOfLeads<ListedLead> = await staffCall(
      site,
      `/api/leads?${query}&cursor=${cursor}`,
    );
    leads.push(...page.leads);
    cursor = page.nextCursor;
  }
  return leads;
}

/** A made-up enquiry, different for each number. */
export function sampleLead(number: number): Record<string, string> {
  return {
    formType: "individual",
    firstName: "Sample",
    lastName: `Visitor${number}`,
    email: `visitor${number}@example.com`,
    cellPhone: `202-555-01${String(number % 100).padStart(2, "0")}`,
    city: "Springfield",
    state: "IL",
    country: "USA",
    courseInterest: "lifeguard",
    certificationDate: "2027-06-01",
    message: "Which weekends have a class near me?",
  };
}

/** Each number has an address of its own, so that the limit for one address is not met. */
export function postLead(
  origin: string,
  number: number,
  lead: object = sampleLead(number),
): Promise<Response> {
  return fetch(`${origin}/api/contact`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "CF-Connecting-IP": `2001:db8:${(number % 65536).toString(16)}::1`,
    },
    body: JSON.stringify(lead),
    signal: AbortSignal.timeout(20_000),
  });
}

/** Asks for a call without scripts, as the visitor who got this reply to their lead. */
export async function postCall(
  origin: string,
  reply: Response,
  phone = "202-555-0199",
): Promise<Response> {
  const { reference }: { reference: string } = await reply.json();
  const slot = new Date(callSlots(startingHours, Date.now())[3] ?? 0).toISOString();
  return fetch(`${origin}/contact-register/schedule?ref=${reference}`, {
    method: "POST",
    headers: {
      Cookie: reply.headers.get("Set-Cookie")?.split(";")[0] ?? "",
      "CF-Connecting-IP": reference,
    },
    body: new URLSearchParams({ day: "0", "slot-0": slot, phone }),
    redirect: "manual",
  });
}

/** What a page's form would send unseen. */
export function hiddenFieldsOf(html: string): Record<string, string> {
  const found = html.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  return Object.fromEntries(
    [...found].map(([, name, value]) => [name, value?.replaceAll("&quot;", '"')]),
  );
}
