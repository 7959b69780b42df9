import { isRecord, keysOf } from "#app/lib/objects.ts";
import { consentWording } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { linksReason } from "#domain/changes/holding.ts";
import { maxLineLength } from "#domain/input/rules.ts";
import { tidyLine } from "#domain/input/text.ts";
import { attributionLabels, type Attribution } from "#domain/lead/attribution.ts";
import { withSummary } from "#domain/lead/describe.ts";
import { completeAnswers, type Lead } from "#domain/lead/lead.ts";
import { comparableText, type Answers } from "#domain/lead/schema.ts";
import { receiptLifetime } from "#domain/lead/submission.ts";
import { searchTextOf } from "#worker/db/leads/search.ts";
import type { NewLead } from "#worker/db/schema.ts";
import { hashOf, newReference } from "#worker/secrets.ts";
import type { Verdict } from "./bot-check.ts";

/** For text that the visitor did not type, which must never be the cause of a refusal. */
function shortened(input: unknown): string {
  const text = typeof input === "string" ? tidyLine(input.trim().slice(0, 4 * maxLineLength)) : "";
  return text.length > maxLineLength ? `${text.slice(0, maxLineLength - 1).toWellFormed()}…` : text;
}

function attributionOf(input: unknown): Attribution | undefined {
  const given = isRecord(input) ? input : {};
  const entries = keysOf(attributionLabels)
    .map((name) => [name, shortened(given[name])])
    .filter(([, value]) => value);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function honeypotReason(input: unknown): string | undefined {
  const content = shortened(
    input && typeof input !== "string" ? "something other than text" : input,
  );
  return content
    ? `The hidden field was filled in, by a bot or by autofill, with: ${content}`
    : undefined;
}

/** A new lead that is not held, and that no receipt opens. A second one with the same `identity` is a repeat. */
async function rowOf(data: Lead, identity: string): Promise<NewLead> {
  return {
    reference: data.reference,
    createdAt: Date.parse(data.submittedAt),
    status: "new",
    heldReason: null,
    botCheckFault: null,
    fingerprint: await hashOf(identity),
    receiptSecret: crypto.randomUUID(),
    receiptExpiresAt: 0,
    searchText: searchTextOf(data),
    data,
    repeatOf: null,
    submissionHash: null,
  };
}

export async function leadRow(
  catalogue: Catalogue,
  answers: Answers,
  extras: { name?: unknown; attribution?: unknown; submissionId?: string; shownCents?: number },
  verdict: Verdict,
): Promise<NewLead> {
  const now = Date.now();
  const submittedAt = new Date(now).toISOString();
  const lead = {
    reference: newReference(),
    submittedAt,
    revision: 1,
    ...completeAnswers(catalogue, answers),
    ...(answers.consent && { consentWording, consentAt: submittedAt }),
    attribution: attributionOf(extras.attribution),
    shownCents: extras.shownCents,
    botCheck: verdict.result,
  };
  const row = await rowOf(withSummary(lead, catalogue), comparableText(answers));
  const heldReason =
    honeypotReason(extras.name) ??
    (verdict.result === "failed" ? verdict.reason : linksReason(row.data)) ??
    null;
  return {
    ...row,
    status: heldReason ? "held" : "new",
    heldReason,
    botCheckFault: verdict.result === "unverified" ? verdict.reason : null,
    receiptExpiresAt: now + receiptLifetime,
    submissionHash: extras.submissionId ? await hashOf(extras.submissionId) : null,
  };
}

/** For a lead that no visitor sent. */
export function rowWithoutSender(lead: Lead, identity: unknown): Promise<NewLead> {
  return rowOf(lead, JSON.stringify(["staff", identity]));
}

export function blankLead(addedBy: string, at: number): Lead {
  return {
    reference: newReference(),
    submittedAt: new Date(at).toISOString(),
    revision: 1,
    source: "Added by staff",
    addedBy,
    botCheck: "off",
    formType: "contact",
    firstName: "",
    lastName: "",
    email: "",
    formSummary: "",
  };
}
