import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { testSamples } from "#domain/delivery/delivery.ts";
import {
  destinationChangeRules,
  newDestinationSchema,
} from "#domain/delivery/destination-schema.ts";
import { maxDestinations } from "#domain/delivery/destination.ts";
import type { Rule, Shape } from "#domain/input/rules.ts";
import { optionalChoice } from "#domain/input/staff-rules.ts";
import { maxVisitorChanges } from "#domain/lead/submission.ts";
import type { Rank } from "#domain/staff/access.ts";
import { leadQuerySchema } from "#domain/staff/lead-query.ts";
import { timelineCursor, timelinePageSizes } from "#domain/staff/timeline.ts";
import { destinationShape as destination, testResultShape } from "./destination-shapes.ts";
import { jsonSchemaOf } from "./json-schema.ts";
import { leadChangeBody, newLeadBody, submissionBody } from "./lead-bodies.ts";
import { listedLeadShape, personShape, timelineEntryShape } from "./lead-shapes.ts";

export type Call = {
  /** Its `operationId`. Generated clients name their methods by it, so it must not change. */
  id: string;
  summary: string;
  /** What a schema cannot say. */
  notes?: string;
  /** The least rank that will do. Without one, anyone may call. */
  needs?: Rank;
  query?: Record<string, Rule<unknown>>;
  body?: Shape;
  /** The JSON of a 200, or the type of anything else. */
  reply: z.ZodMiniType | "text/csv";
  isDownload?: true;
  /** What each status means, besides those that follow from its rank, path, query and body. */
  refusals?: Record<number, string>;
};

const text = z.string();
const succeeded = (rest = {}): z.ZodMiniType => z.object({ success: z.literal(true), ...rest });
const withMessage = (rest = {}): z.ZodMiniType => succeeded({ message: text, ...rest });

const route = { route: optionalChoice(keysOf(testSamples)) };
const noAddress = { 409: "It has no URL or address to send to." };
const leadQueryNotes =
  "`to` may not be before `from`. A `cursor` is the `nextCursor` that the same query gave.";

const forOwners = (id: string, summary: string, rest: Partial<Call> = {}): Call => ({
  id,
  summary,
  needs: "owner",
  reply: withMessage(),
  ...rest,
});

export const callsFor = (catalogue: Catalogue): Record<string, Call> => ({
  "POST /api/contact": {
    id: "submitLead",
    summary: "Send a lead, as the form does",
    notes:
      "An unknown id in a field that a link carries, such as `offer`, is left out and not refused. So is an `exactCourse` that is not a kind of the `courseInterest`.",
    body: submissionBody(catalogue),
    reply: withMessage({ reference: text, repeat: z.boolean() }),
    refusals: {
      409: `The visitor has already changed this lead ${maxVisitorChanges} times.`,
      429: "Too many leads have come from this address.",
    },
  },
  "GET /api/health": {
    id: "getHealth",
    summary: "Check the database and the deliveries",
    reply: z.object({ ok: z.literal(true) }),
    refusals: { 503: "The database did not answer, or a delivery is over an hour old." },
  },
  "GET /api/edition": {
    id: "getEdition",
    summary: "Read the id of the prices and settings in force, or -1 if it is not known",
    reply: z.object({ id: z.int() }),
  },
  "GET /api/openapi.json": {
    id: "getOpenApi",
    summary: "Read this description",
    reply: z.looseObject({}),
  },
  "GET /api/leads": {
    id: "listLeads",
    summary: "List 50 leads",
    notes: leadQueryNotes,
    needs: "read",
    query: leadQuerySchema.shape,
    reply: z.object({ leads: z.array(listedLeadShape), nextCursor: z.nullable(text) }),
  },
  "POST /api/leads": {
    id: "addLead",
    summary: "Add a lead: a name, and a phone number or an e-mail address, are enough",
    notes:
      "A phone number counts only if it can be dialled. An `exactCourse` must be a kind of the `courseInterest`.",
    needs: "write",
    body: newLeadBody(catalogue),
    reply: succeeded({ reference: text, repeat: z.boolean() }),
  },
  "GET /api/leads/{reference}": {
    id: "getLead",
    summary: "Read a lead and its timeline",
    notes: `The timeline is newest first, ${timelinePageSizes.api} entries to a page. The last page also has the lead's arrival.`,
    needs: "read",
    query: { cursor: text.check(z.regex(timelineCursor)) },
    reply: z.object({
      lead: listedLeadShape,
      timeline: z.array(timelineEntryShape),
      hasOlderChanges: z.boolean(),
      nextCursor: z.nullable(text),
    }),
  },
  "PATCH /api/leads/{reference}": {
    id: "changeLead",
    summary: "Change a lead's answers, status, amount or next action",
    notes:
      "A blank clears an answer. The lead must keep a name, and an e-mail address or a number that can be dialled. Each answer must belong to its `formType`, and `exactCourse` to its `courseInterest`. Only a won lead takes `wonCents`, a lost one `lostReason`, and one that staff added `source`.",
    needs: "write",
    body: leadChangeBody(catalogue),
    reply: succeeded({ lead: listedLeadShape }),
    refusals: { 409: "The lead is held, so its status cannot be set." },
  },
  "DELETE /api/leads/{reference}": forOwners(
    "deleteLead",
    "Delete a lead. A specialist may delete a held one",
    {
      reply: succeeded(),
      refusals: { 409: "The lead changed at the same moment, and was not deleted." },
    },
  ),
  "GET /api/leads/{reference}/person": forOwners(
    "exportPerson",
    "Download every lead with this one's e-mail address",
    {
      notes:
        "With `ticked`, it gives those of the person's leads, and lists in `employerContactOf` any that only name them as an employer contact.",
      query: { ticked: z.array(text).check(z.minLength(1)) },
      reply: personShape,
      isDownload: true,
      refusals: {
        400: "None of the ticked references is one of the person's leads.",
        503: "Leads are being indexed again, or the service could not answer. Try again.",
      },
    },
  ),
  "GET /api/leads.csv": forOwners("exportLeads", "Export every matching lead", {
    notes: leadQueryNotes,
    query: leadQuerySchema.shape,
    reply: "text/csv",
    isDownload: true,
    refusals: { 413: "The export is too large." },
  }),
  "GET /api/destinations": forOwners("listDestinations", "List the destinations", {
    reply: z.object({
      destinations: z.array(destination),
      email: destination,
      visitorEmail: destination,
    }),
  }),
  "POST /api/destinations": forOwners("addDestination", "Add a destination", {
    body: jsonSchemaOf(newDestinationSchema),
    reply: withMessage({ destination }),
    refusals: { 409: `It has been added already, or there are ${maxDestinations} destinations.` },
  }),
  "PATCH /api/destinations/{id}": forOwners("changeDestination", "Change a destination", {
    notes: "Only the main webhook can be `unused`.",
    body: { ...jsonSchemaOf(z.object(destinationChangeRules)), required: [] },
    reply: withMessage({ destination }),
  }),
  "DELETE /api/destinations/{id}": forOwners("removeDestination", "Remove a destination", {
    refusals: { 409: "The main webhook cannot be removed." },
  }),
  "POST /api/destinations/{id}/secret": forOwners(
    "replaceDestinationSecret",
    "Replace its signing secret",
    {
      reply: withMessage({ destination }),
    },
  ),
  "POST /api/destinations/{id}/test": forOwners("testDestination", "Send it a made-up lead", {
    query: route,
    reply: testResultShape,
    refusals: noAddress,
  }),
  "GET /api/deliveries/{id}": forOwners("getDelivery", "Read a delivery's body", {
    reply: z.object({ body: text }),
  }),
  "GET /api/webhook-url": forOwners("getWebhook", "Read the main webhook", {
    reply: z.object({
      url: text,
      signingSecret: text,
      changedAt: z.nullable(text),
      paused: z.boolean(),
    }),
  }),
  "POST /api/webhook-url": forOwners("setWebhookUrl", "Set the main webhook's URL", {
    body: jsonSchemaOf(z.object({ url: destinationChangeRules.url })),
  }),
  "DELETE /api/webhook-url": forOwners("turnWebhookOff", "Turn the main webhook off"),
  "POST /api/webhook-secret": forOwners(
    "replaceWebhookSecret",
    "Replace the main webhook's signing secret",
  ),
  "GET /api/test-webhook": forOwners("testWebhook", "Send the main webhook a made-up lead", {
    query: route,
    reply: z.union([testResultShape, z.object({ message: text, examples: z.array(text) })]),
    refusals: noAddress,
  }),
});
