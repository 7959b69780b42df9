import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { LeadEventType } from "#domain/delivery/delivery.ts";
import { attributionLabels } from "#domain/lead/attribution.ts";
import { fieldNames } from "#domain/lead/fields.ts";
import { waysToBuy } from "#domain/pricing/ways-to-buy.ts";
import { programTitles } from "#domain/quotes/programs.ts";
import { leadStatuses } from "#domain/staff/desk.ts";

// What the API gives back. A test holds real replies and webhook bodies to these.

const text = z.string();
const time = z.iso.datetime();
const cents = z.int();
const { optional, nullable } = z;

const countedCourse = z.object({ courseId: text, courseTitle: text, quantity: z.int() });

const quote = z.object({
  route: z.enum(waysToBuy),
  lines: z.array(
    z.object({
      rowId: text,
      name: text,
      quantity: z.int(),
      unitCents: nullable(cents),
      totalCents: nullable(cents),
    }),
  ),
  instructor: optional(z.object({ rowId: text, name: text, totalCents: nullable(cents) })),
  offer: optional(
    z.object({ rowId: text, ticketCents: cents, prepaidTickets: z.int(), totalCents: cents }),
  ),
  totalCents: nullable(cents),
  unpriced: optional(z.array(countedCourse)),
});

/** A stored answer can be blank, or an id that has since left the catalogue, so each is plain text. */
const textAnswers = fieldNames
  .filter((name) => name !== "quoteLines" && name !== "quoteInstructor")
  .map((name) => [name, optional(text)]);

export const leadShape = z.object({
  ...(Object.fromEntries(textAnswers) as Record<never, never>),
  reference: text,
  submittedAt: time,
  revision: optional(z.int()),
  formType: z.enum(keysOf(formTypes)),
  firstName: text,
  lastName: text,
  email: text,
  consent: optional(z.boolean()),
  consentWording: optional(text),
  consentAt: optional(time),
  pricingOptions: optional(z.array(text)),
  courseInfo: optional(z.object({ courseId: text, courseTitle: text })),
  exactCourseTitle: optional(text),
  shownCents: optional(cents),
  priceCents: optional(cents),
  courseQuantities: optional(z.record(text, text)),
  employerCoursesData: optional(z.array(countedCourse)),
  quote: optional(quote),
  attribution: optional(z.partialRecord(z.enum(keysOf(attributionLabels)), text)),
  botCheck: z.enum(["passed", "failed", "unverified", "off"]),
  repeatOf: optional(text),
  source: optional(text),
  addedBy: optional(text),
  callRequest: optional(z.object({ at: time, phone: text, timeZone: text })),
  formSummary: text,
});

export const listedLeadShape = z.extend(leadShape, {
  status: z.enum(leadStatuses),
  heldReason: nullable(text),
  assignee: nullable(z.object({ id: text, name: text })),
  nextActionAt: nullable(time),
  firstContactAt: nullable(time),
  wonAt: nullable(time),
  wonCents: nullable(cents),
  lostReason: nullable(text),
  latestQuote: nullable(
    z.object({
      number: text,
      state: z.enum(["issued", "accepted", "withdrawn"]),
      totalCents: cents,
      expiresOn: z.iso.date(),
      purchaseOrder: optional(text),
    }),
  ),
  updatedAt: time,
});

export const timelineShape = z.array(z.looseObject({ at: time, by: text, kind: text }));

const acceptedQuote = z.object({
  number: text,
  issuedOn: z.iso.date(),
  expiresOn: z.iso.date(),
  way: z.enum(waysToBuy),
  lines: z.array(
    z.object({
      rowId: nullable(text),
      name: text,
      quantity: z.int(),
      listCents: nullable(cents),
      unitCents: cents,
      totalCents: cents,
      program: nullable(z.enum(keysOf(programTitles))),
    }),
  ),
  listCents: cents,
  savingCents: cents,
  totalCents: cents,
  acceptance: z.object({ name: text, purchaseOrder: text, at: time }),
});

export const eventData: Record<LeadEventType, z.ZodMiniType> = {
  "lead.created": leadShape,
  "lead.call_requested": leadShape,
  "lead.call_cancelled": leadShape,
  "lead.updated": listedLeadShape,
  "quote.accepted": z.object({
    reference: text,
    lead: z.omit(listedLeadShape, { formSummary: true }),
    quote: acceptedQuote,
  }),
  "lead.deleted": z.object({ reference: text }),
};
