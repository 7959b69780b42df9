import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { leadEvents, type TestResult } from "#domain/delivery/delivery.ts";
import { channels, healths, type Destination } from "#domain/delivery/destination.ts";
import { leadShape } from "./lead-shapes.ts";

/** With this, the compiler notices a field that the server gives and the description lacks. */
type FieldsOf<Reply> = Record<keyof Reply, z.ZodMiniType>;

const text = z.string();

export const destinationShape = z.object({
  id: z.int(),
  name: text,
  kind: z.enum(keysOf(channels)),
  health: z.enum(healths),
  url: text,
  events: z.array(z.enum([...keysOf(leadEvents), "quote.emailed"])),
  signingSecret: text,
  hasAuthorization: z.boolean(),
  paused: z.boolean(),
  changedAt: z.nullable(z.iso.datetime()),
  undelivered: z.int(),
  recent: z.array(z.looseObject({ deliveryId: z.int() })),
} satisfies FieldsOf<Destination>);

export const testResultShape = z.object({
  success: z.boolean(),
  message: text,
  url: text,
  status: z.nullable(z.int()),
  response: text,
  data: leadShape,
} satisfies FieldsOf<TestResult>);
