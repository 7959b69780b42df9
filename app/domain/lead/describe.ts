import { keysOf } from "#app/lib/objects.ts";
import { formTypes, pricingMethods, trainingMethods } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { formatCharge, formatMoney } from "#domain/pricing/money.ts";
import { pricingOptionTitles } from "#domain/pricing/options.ts";
import { wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { formatCalendarDate, formatOfficeTime } from "#domain/time/format.ts";
import { attributionLabels } from "./attribution.ts";
import { addedFields, leadFields, type FieldDeclaration, type FieldName } from "./fields.ts";
import { fullName, textAnswer, type Lead } from "./lead.ts";
import { itemized, orderOf, type Order } from "./order.ts";
import { listCounts } from "./price-order.ts";
import { inSummary, offerTitles, subjectOf } from "./subject.ts";

/** One line of a lead in words, and one column of the export. */
export type LeadLine = {
  label: string;
  /** Without a catalogue, an id is given in the words of the lead's stored summary. */
  read: (lead: Lead, catalogue?: Catalogue) => string | undefined;
  kind?: FieldDeclaration["kind"];
  /** The field that it shows, if it shows one. */
  name?: FieldName;
};

/** A field under its declared label. Text is shown as it is; anything else needs `read`. */
function field(name: FieldName, read?: LeadLine["read"]): LeadLine {
  const { label, kind, inWords } = leadFields[name];
  function asText(lead: Lead, catalogue?: Catalogue): string | undefined {
    const answer = textAnswer(lead, name);
    if (!answer || !inWords) return answer;
    return (catalogue && inWords(catalogue, answer)) ?? inSummary(lead, label) ?? answer;
  }
  return { name, label, kind, read: read ?? asText };
}

const amount = (cents: number | null): string =>
  cents === null ? "no published price" : formatCharge(cents);

export const leftOutOf = ({ lines, unpriced }: Order): string =>
  lines.length > 0 && unpriced ? ` (leaves out ${listCounts(unpriced)})` : "";

/** For what only an order with lines has. */
function ofEstimate(read: (order: Order) => string): LeadLine["read"] {
  return (lead) => {
    const order = orderOf(lead);
    return order.lines.length > 0 ? read(order) : undefined;
  };
}

function itemsInWords(order: Order): string {
  const rows = itemized(order).map(({ kind, name, quantity, totalCents }) =>
    kind === "instructor"
      ? `${leadFields.quoteInstructor.label}, ${name}: ${amount(totalCents)}`
      : `${quantity} × ${name}: ${amount(totalCents)}`,
  );
  return rows.join("\n");
}

// A stored lead can outlive a choice that the owner has since removed, so each title falls back to its id.
// Spreadsheets depend on the order of these columns, so new ones go in `addedLines`.
export const firstLines: LeadLine[] = [
  { label: "Type", read: (lead) => formTypes[lead.formType].title },
  field("firstName"),
  field("lastName"),
  field("companyName"),
  field("email"),
  field("cellPhone"),
  field("workPhone"),
  field("whatsappNumber"),
  field("city"),
  field("state"),
  field("country"),
  {
    label: "Call requested for",
    read: ({ callRequest: call }) => call && formatOfficeTime(call.at),
  },
  { label: "Number to call", read: (lead) => lead.callRequest?.phone, kind: "phone" },
  { label: "Their time zone", read: (lead) => lead.callRequest?.timeZone },
  field("courseInterest", (lead) => orderOf(lead).ownCourse?.courseTitle),
  field("exactCourse", (lead) => orderOf(lead).exactCourse?.title),
  field("participantName"),
  field("courseQuantities", (lead) => listCounts(orderOf(lead).headCounts, "\n") || undefined),
  field("certificationDate", ({ certificationDate: date }) => date && formatCalendarDate(date)),
  field("trainingMethod", ({ trainingMethod: id }) => id && (trainingMethods[id]?.title ?? id)),
  field("pricingMethod", ({ pricingMethod: id }) => id && (pricingMethods[id]?.title ?? id)),
  { label: "Quote route", read: ofEstimate(({ way }) => wayTitles[way]) },
  field("quoteLines", ofEstimate(itemsInWords)),
  {
    label: "Quote total",
    read: ofEstimate((order) => amount(order.totalCents) + leftOutOf(order)),
  },
  field("offer", ({ offer }) => offer && (offerTitles[offer] ?? offer)),
  field("pricingOptions", (lead) =>
    lead.pricingOptions?.map((id) => pricingOptionTitles[id] ?? id).join(", "),
  ),
  field("employerBusinessName"),
  field("employerContactName"),
  field("employerPhone"),
  field("employerEmail"),
  field("message"),
  field("consent", (lead) =>
    lead.consentAt ? `Yes, on ${formatOfficeTime(lead.consentAt)}: "${lead.consentWording}"` : "No",
  ),
  ...keysOf(attributionLabels).map((name): LeadLine => ({
    label: attributionLabels[name],
    read: (lead) => lead.attribution?.[name],
  })),
];

export const addedLines: LeadLine[] = [
  { label: "Same answers as", read: (lead) => lead.repeatOf },
  ...keysOf(addedFields).map((name) => field(name)),
];

export const sourceLine: LeadLine = { label: "Source", read: (lead) => lead.source };

export const priceChangeLine: LeadLine = {
  label: "Price change",
  read: ({ shownCents }) =>
    shownCents === undefined
      ? undefined
      : `The visitor saw ${formatMoney(shownCents)}, before a price changed`,
};

const everyLine = [...firstLines, ...addedLines, sourceLine, priceChangeLine];

/** What this lead has, in words. */
export function describeLead(lead: Lead, catalogue?: Catalogue): (LeadLine & { value: string })[] {
  return everyLine.flatMap((line) => {
    const value = line.read(lead, catalogue);
    return value ? [{ ...line, value }] : [];
  });
}

/** Writes the summary afresh. A lead whose subject may be new needs the catalogue. */
export function withSummary(answers: Omit<Lead, "formSummary">, catalogue?: Catalogue): Lead {
  const lead = { ...answers, formSummary: "" };
  // Later lines of a value are indented, so that a message cannot pose as another field.
  const lines = describeLead(lead, catalogue).map(
    ({ label, value }) => `${label}: ${value.replaceAll("\n", "\n  ")}`,
  );
  return { ...lead, formSummary: lines.join("\n") };
}

/** Who is asking, and for what, in one line each. */
export function leadHeadline(lead: Lead): { who: string; wants: string; what: string } {
  const order = orderOf(lead);
  const seats = order.headCounts.reduce((sum, { quantity }) => sum + quantity, 0);
  const group = seats ? `${seats.toLocaleString("en-US")} to certify` : "Group training";
  const wants = {
    individual: order.exactCourse?.title ?? order.ownCourse?.courseTitle,
    employer: group,
    contact: subjectOf(lead) ?? "General question",
  };
  const total = order.totalCents && formatMoney(order.totalCents) + leftOutOf(order);
  return {
    who: [fullName(lead), lead.companyName].filter(Boolean).join(", "),
    wants: wants[lead.formType] ?? formTypes[lead.formType].title,
    what: [wants[lead.formType], total].filter(Boolean).join(", "),
  };
}

export type ChangedAnswer = { label: string; from: string; to: string };

export function changedAnswers(before: Lead, after: Lead): ChangedAnswer[] {
  return everyLine.flatMap(({ label, read }) => {
    const [from, to] = [read(before) ?? "", read(after) ?? ""];
    return from === to ? [] : [{ label, from, to }];
  });
}
