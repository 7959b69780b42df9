import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import {
  destinationChangeRules,
  newDestinationSchema,
} from "#domain/delivery/destination-schema.ts";
import { testSamples } from "#domain/delivery/test-samples.ts";
import type { Rule } from "#domain/input/rules.ts";
import { optionalChoice } from "#domain/input/staff-rules.ts";
import { editRulesOf } from "#domain/lead/edit.ts";
import { schemaOf } from "#domain/lead/schema.ts";
import { submissionIdPattern } from "#domain/lead/submission.ts";
import type { Rank } from "#domain/staff/access.ts";
import { leadQuerySchema } from "#domain/staff/lead-query.ts";
import { workRules } from "#domain/staff/step-form.ts";
import { leadShape, listedLeadShape, timelineShape } from "./lead-shapes.ts";

export type Call = {
  summary: string;
  /** The least rank that will do. Without one, anyone may call. */
  needs?: Rank;
  query?: Record<string, Rule<unknown>>;
  body?: z.ZodMiniType;
  /** The JSON of a 200, or the type of anything else. */
  reply: z.ZodMiniType | "text/csv";
  refusals?: number[];
};

const text = z.string();
const succeeded = (rest = {}): z.ZodMiniType => z.object({ success: z.literal(true), ...rest });
const withMessage = (rest = {}): z.ZodMiniType => succeeded({ message: text, ...rest });

/** In a change, every field may be left out. */
const anyOf = (rules: Record<string, Rule<unknown>>): z.ZodMiniType =>
  z.strictObject(rules).register(z.globalRegistry, { required: [] });

const submissionExtras = {
  submissionId: z.optional(text.check(z.regex(submissionIdPattern))),
  edition: z.optional(z.int()),
  recaptchaToken: z.optional(text),
  attribution: leadShape.shape.attribution,
};

const destination = z.looseObject({
  id: z.int(),
  name: text,
  url: text,
  events: z.array(text),
  signingSecret: text,
  paused: z.boolean(),
  health: text,
});
const testResult = z.looseObject({
  success: z.boolean(),
  message: text,
  url: text,
  status: z.nullable(z.int()),
  response: text,
});
const route = { route: optionalChoice(keysOf(testSamples)) };
const forOwners = (summary: string, rest: Partial<Call> = {}): Call => ({
  summary,
  needs: "owner",
  reply: withMessage(),
  ...rest,
});

export const callsFor = (catalogue: Catalogue): Record<string, Call> => ({
  "POST /api/contact": {
    summary: "Send a lead, as the form does",
    body: z.union(
      keysOf(formTypes).map((type) => z.extend(schemaOf(catalogue, type), submissionExtras)),
    ),
    reply: withMessage({ reference: text, repeat: z.boolean() }),
    refusals: [429],
  },
  "GET /api/health": {
    summary: "Check the database and the deliveries",
    reply: z.object({ ok: z.literal(true) }),
  },
  "GET /api/edition": {
    summary: "Read the id of the prices and settings in force, or -1 if it is not known",
    reply: z.object({ id: z.int() }),
  },
  "GET /api/openapi.json": { summary: "Read this description", reply: z.looseObject({}) },
  "GET /api/leads": {
    summary: "List 50 leads",
    needs: "read",
    query: leadQuerySchema.shape,
    reply: z.object({ leads: z.array(listedLeadShape), nextCursor: z.nullable(text) }),
  },
  "POST /api/leads": {
    summary: "Add a lead: a name, and a phone number or an e-mail address, are enough",
    needs: "write",
    body: anyOf(editRulesOf(catalogue)),
    reply: succeeded({ reference: text, repeat: z.boolean() }),
  },
  "GET /api/leads/{reference}": {
    summary: "Read a lead and its timeline",
    needs: "read",
    reply: z.object({
      lead: listedLeadShape,
      timeline: timelineShape,
      hasOlderChanges: z.boolean(),
    }),
  },
  "PATCH /api/leads/{reference}": {
    summary: "Change a lead's answers, status, amount or next action",
    needs: "write",
    body: anyOf({ ...editRulesOf(catalogue), ...workRules }),
    reply: succeeded({ lead: listedLeadShape }),
    refusals: [409],
  },
  "DELETE /api/leads/{reference}": forOwners("Delete a lead. A specialist may delete a held one", {
    reply: succeeded(),
  }),
  "GET /api/leads/{reference}/person": forOwners(
    "Download every lead with this one's e-mail address",
    {
      reply: z.object({
        leads: z.array(
          z.object({
            lead: listedLeadShape,
            timeline: timelineShape,
            quotes: z.array(z.looseObject({})),
            deliveries: z.array(z.looseObject({})),
          }),
        ),
      }),
    },
  ),
  "GET /api/leads.csv": forOwners("Export every matching lead", {
    query: leadQuerySchema.shape,
    reply: "text/csv",
    refusals: [413],
  }),
  "GET /api/destinations": forOwners("List the destinations", {
    reply: z.object({
      destinations: z.array(destination),
      email: destination,
      visitorEmail: destination,
    }),
  }),
  "POST /api/destinations": forOwners("Add a destination", {
    body: newDestinationSchema,
    reply: withMessage({ destination }),
    refusals: [409],
  }),
  "PATCH /api/destinations/{id}": forOwners("Change a destination", {
    body: anyOf(destinationChangeRules),
    reply: withMessage({ destination }),
  }),
  "DELETE /api/destinations/{id}": forOwners("Remove a destination", { refusals: [409] }),
  "POST /api/destinations/{id}/secret": forOwners("Replace its signing secret", {
    reply: withMessage({ destination }),
  }),
  "POST /api/destinations/{id}/test": forOwners("Send it a made-up lead", {
    query: route,
    reply: testResult,
    refusals: [409],
  }),
  "GET /api/deliveries/{id}": forOwners("Read a delivery's body", {
    reply: z.object({ body: text }),
  }),
  "GET /api/webhook-url": forOwners("Read the main webhook", {
    reply: z.object({
      url: text,
      signingSecret: text,
      changedAt: z.nullable(text),
      paused: z.boolean(),
    }),
  }),
  "POST /api/webhook-url": forOwners("Set the main webhook's URL", {
    body: z.object({ url: destinationChangeRules.url }),
  }),
  "DELETE /api/webhook-url": forOwners("Turn the main webhook off"),
  "POST /api/webhook-secret": forOwners("Replace the main webhook's signing secret"),
  "GET /api/test-webhook": forOwners("Send the main webhook a made-up lead", {
    query: route,
    reply: z.union([testResult, z.object({ message: text, examples: z.array(text) })]),
    refusals: [409],
  }),
});
