import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { LeadEventType } from "#domain/delivery/delivery.ts";
import { attributionLabels } from "#domain/lead/attribution.ts";
import { employerContactFields } from "#domain/lead/contacts.ts";
import { fieldNames } from "#domain/lead/fields.ts";
import { waysToBuy } from "#domain/pricing/ways-to-buy.ts";
import { programTitles } from "#domain/quotes/quote.ts";
import { leadStatuses } from "#domain/staff/desk.ts";
import type { Activity } from "#domain/staff/timeline.ts";
import { callOutcomes } from "#domain/staff/work.ts";

// What the API gives back. A test holds real replies and webhook bodies to these.

const text = z.string();
const time = z.iso.datetime();
const cents = z.int();
const { optional, nullable } = z;

const countedCourse = z.object({ courseId: text, courseTitle: text, quantity: z.int() });

const estimate = z.object({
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
  quote: optional(estimate),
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

const changes = z.array(z.object({ label: text, from: text, to: text }));
const ofQuote = { number: text, totalCents: cents };

const activities: Record<Activity["kind"], z.core.$ZodShape> = {
  received: {},
  added: {},
  edit: { changes },
  edit_declined: { changes },
  note: { text },
  status: {
    from: z.enum(leadStatuses),
    to: z.enum(leadStatuses),
    wonCents: z.nullish(cents),
    lostReason: z.nullish(text),
  },
  call_requested: { callAt: time },
  call_made: { outcome: optional(z.enum(keysOf(callOutcomes))) },
  next_action: { nextActionAt: nullable(time) },
  call_cancelled: { phone: optional(text) },
  quote_issued: ofQuote,
  quote_withdrawn: ofQuote,
  quote_emailed: ofQuote,
  quote_accepted: { ...ofQuote, name: text, purchaseOrder: text },
  contact_erased: {},
  undo: { of: text },
  assignment: { to: nullable(text) },
};

export const timelineEntryShape = z.union(
  keysOf(activities).map((kind) =>
    z.object({ kind: z.literal(kind), at: time, by: text, ...activities[kind] }),
  ),
);

export const personShape = z.object({
  leads: z.array(
    z.object({
      lead: listedLeadShape,
      timeline: z.array(timelineEntryShape),
      quotes: z.array(z.looseObject({})),
      deliveries: z.array(
        z.object({ to: text, type: text, state: text, queuedAt: nullable(time) }),
      ),
    }),
  ),
  employerContactOf: optional(
    z.array(
      z.object({
        reference: text,
        ...Object.fromEntries(employerContactFields.map((name) => [name, optional(text)])),
      }),
    ),
  ),
});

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
