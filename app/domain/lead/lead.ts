import type { FormType } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { telHref } from "#domain/input/phone.ts";
import type { Attribution } from "./attribution.ts";
import type { FieldName } from "./fields.ts";
import { orderOf, storedOrder, type StoredOrder } from "./order.ts";
import { fittingPrice, priceOrder } from "./price-order.ts";
import type { Answer, Answers } from "./schema.ts";

/** A visitor's answers, with the priced order in place of their counts. */
type PricedAnswers = StoredOrder & {
  [
    Name in Exclude<FieldName, "quoteLines" | "quoteInstructor" | "courseQuantities">
  ]?: Answer<Name>;
} & { formType: FormType; firstName: string; lastName: string; email: string };

export type CallRequest = { at: string; phone: string; timeZone: string };

type BotCheck = "passed" | "failed" | "unverified" | "off";

/** What a visitor sent, as it is stored and relayed. */
export type Lead = PricedAnswers & {
  reference: string;
  submittedAt: string;
  /** Rises from 1 with each correction by the visitor. Leads from before corrections have none. */
  revision?: number;
  /** The reference of a lead with the same answers, which came from another browser. */
  repeatOf?: string;
  /** For a lead that staff added: how it reached them, and who added it. */
  source?: string;
  addedBy?: string;
  /** What the visitor's page showed for it, if a price changed before they sent it. */
  shownCents?: number;
  consentWording?: string;
  consentAt?: string;
  attribution?: Attribution;
  botCheck: BotCheck;
  callRequest?: CallRequest;
  /** The answers in words. `withSummary` writes it. */
  formSummary: string;
};

export function completeAnswers(catalogue: Catalogue, answers: Answers): PricedAnswers {
  if (answers.formType === "contact") return answers;
  const { quoteLines: _lines, quoteInstructor: _instructor, ...own } = answers;
  const order = priceOrder(catalogue, answers);
  const pricingMethod = order.lines.length > 0 && fittingPrice(answers);
  return {
    ...own,
    courseQuantities: undefined,
    ...(pricingMethod && { pricingMethod }),
    ...storedOrder(catalogue, order),
  };
}

export function fullName({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`.trim();
}

/** A field's answer, if it is one that the lead holds as text. */
export function textAnswer(lead: Lead, name: FieldName): string | undefined {
  const { [name]: answer }: Partial<Record<FieldName, unknown>> = lead;
  return typeof answer === "string" ? answer : undefined;
}

/** The first of a lead's numbers that can be dialled. */
export function phoneToCall(lead: Lead): string | undefined {
  return [lead.callRequest?.phone, lead.cellPhone, lead.workPhone, lead.whatsappNumber].find(
    (phone) => phone && telHref(phone),
  );
}

/** What a lead is worth: its settled value, or else what it asked for. `null` if that is not known. */
export function valueOf(lead: PricedAnswers, settledCents: number | null = null): number | null {
  return settledCents ?? orderOf(lead).totalCents;
}
