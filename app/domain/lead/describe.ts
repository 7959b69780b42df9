import { keysOf } from "#app/lib/objects.ts";
import { formTypes, pricingMethods, trainingMethods } from "#content/enquiry-form.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { pricingOptionTitles } from "#domain/pricing/options.ts";
import { routeTitles } from "#domain/pricing/price-book.ts";
import { formatCalendarDate, formatOfficeTime } from "#domain/time/format.ts";
import { attributionLabels } from "./attribution.ts";
import { fullName, type LeadData, type LeadQuote } from "./record.ts";
import { offerTitles } from "./register-link.ts";

type Lead = Omit<LeadData, "formSummary">;

export type LeadField = {
  label: string;
  read: (lead: Lead) => string | undefined;
  kind?: "phone" | "email";
};

const amount = (cents: number | null): string =>
  cents === null ? "no published price" : formatMoney(cents);

function quoteRows({ lines, instructor }: LeadQuote): string {
  const rows = lines.map((line) => `${line.quantity} × ${line.name}: ${amount(line.totalCents)}`);
  if (instructor)
    rows.push(`Instructor course, ${instructor.name}: ${amount(instructor.totalCents)}`);
  return rows.join("\n");
}

// A stored lead can outlive a choice that the owner has since removed, so each title falls back to its id.
export const leadFields: LeadField[] = [
  { label: "Type", read: (lead) => formTypes[lead.formType].title },
  { label: "First name", read: (lead) => lead.firstName },
  { label: "Last name", read: (lead) => lead.lastName },
  { label: "Company", read: (lead) => lead.companyName },
  { label: "Email", read: (lead) => lead.email, kind: "email" },
  { label: "Cell phone", read: (lead) => lead.cellPhone, kind: "phone" },
  { label: "Work phone", read: (lead) => lead.workPhone, kind: "phone" },
  { label: "WhatsApp", read: (lead) => lead.whatsappNumber, kind: "phone" },
  { label: "City", read: (lead) => lead.city },
  { label: "State", read: (lead) => lead.state },
  { label: "Country", read: (lead) => lead.country },
  {
    label: "Call requested for",
    read: ({ callRequest: call }) => call && formatOfficeTime(call.at),
  },
  { label: "Number to call", read: (lead) => lead.callRequest?.phone, kind: "phone" },
  { label: "Their time zone", read: (lead) => lead.callRequest?.timeZone },
  { label: "Course", read: (lead) => lead.courseInfo?.courseTitle },
  { label: "Exact course", read: (lead) => lead.exactCourseTitle },
  { label: "Participant", read: (lead) => lead.participantName },
  {
    label: "Courses",
    read: (lead) =>
      lead.employerCoursesData
        ?.map((course) => `${course.quantity} × ${course.courseTitle}`)
        .join("\n"),
  },
  {
    label: "Certified by",
    read: ({ certificationDate: date }) => date && formatCalendarDate(date),
  },
  {
    label: "Training method",
    read: ({ trainingMethod: id }) => id && (trainingMethods[id]?.title ?? id),
  },
  {
    label: "Pricing method",
    read: ({ pricingMethod: id }) => id && (pricingMethods[id]?.title ?? id),
  },
  { label: "Quote route", read: ({ quote }) => quote && routeTitles[quote.route] },
  { label: "Quote lines", read: ({ quote }) => quote && quoteRows(quote) },
  { label: "Quote total", read: ({ quote }) => quote && amount(quote.totalCents) },
  { label: "Offer", read: ({ offer }) => offer && (offerTitles[offer] ?? offer) },
  {
    label: "Pricing options",
    read: (lead) => lead.pricingOptions?.map((id) => pricingOptionTitles[id] ?? id).join(", "),
  },
  { label: "Employer", read: (lead) => lead.employerBusinessName },
  { label: "Employer contact", read: (lead) => lead.employerContactName },
  { label: "Employer phone", read: (lead) => lead.employerPhone, kind: "phone" },
  { label: "Employer email", read: (lead) => lead.employerEmail, kind: "email" },
  { label: "Message", read: (lead) => lead.message },
  {
    label: "Marketing consent",
    read: (lead) =>
      lead.consentAt
        ? `Yes, on ${formatOfficeTime(lead.consentAt)}: "${lead.consentWording}"`
        : "No",
  },
  ...keysOf(attributionLabels).map((name): LeadField => ({
    label: attributionLabels[name],
    read: (lead) => lead.attribution?.[name],
  })),
];

/** The fields that this lead has, in words. */
export function describeLead(lead: Lead): (LeadField & { value: string })[] {
  return leadFields.flatMap((field) => {
    const value = field.read(lead);
    return value ? [{ ...field, value }] : [];
  });
}

export function withSummary(lead: Lead): LeadData {
  // Later lines of a value are indented, so that a message cannot pose as another field.
  const lines = describeLead(lead).map(
    ({ label, value }) => `${label}: ${value.replaceAll("\n", "\n  ")}`,
  );
  if (lead.repeatOf) lines.push(`Same answers as: ${lead.repeatOf}`);
  return { ...lead, formSummary: lines.join("\n") };
}

/** Who is asking, and for what, in one line each. */
export function leadHeadline(lead: Lead): { who: string; what: string } {
  const seats = lead.employerCoursesData?.reduce((sum, { quantity }) => sum + quantity, 0);
  const group = seats ? `${seats.toLocaleString("en-US")} to certify` : "Group training";
  const wants = {
    individual: lead.exactCourseTitle ?? lead.courseInfo?.courseTitle,
    employer: group,
    contact: "General question",
  };
  const total = lead.quote?.totalCents && formatMoney(lead.quote.totalCents);
  return {
    who: [fullName(lead), lead.companyName].filter(Boolean).join(", "),
    what: [wants[lead.formType], total].filter(Boolean).join(", "),
  };
}
