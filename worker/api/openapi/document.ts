import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { memoized } from "#domain/catalogue/memoized.ts";
import { leadEvents, type LeadEventType } from "#domain/delivery/delivery.ts";
import { shapes, type Shape } from "#domain/input/rules.ts";
import { callsFor, type Call } from "./calls.ts";
import { eventData, leadShape, listedLeadShape } from "./lead-shapes.ts";

const refusalShape = z.looseObject({
  success: z.literal(false),
  message: z.string(),
  errors: z.optional(z.record(z.string(), z.string())),
});

const named = { Lead: leadShape, ListedLead: listedLeadShape, Refusal: refusalShape };

const isRequired = (field: z.core.$ZodType): boolean => !z.safeParse(field, undefined).success;

/** A rule takes anything and then reads it, so its shape, and whether it is required, are filled in here. */
function jsonSchemaOf(schema: z.ZodMiniType): Shape {
  const { $schema: _, ...shape } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      Object.assign(jsonSchema, { ...(def.type === "pipe" && shapeOf(zodSchema)), ...jsonSchema });
      if (def.type === "object")
        jsonSchema.required =
          (z.globalRegistry.get(zodSchema)?.required as string[] | undefined) ??
          keysOf(def.shape).filter((name) => isRequired(def.shape[name] ?? z.any()));
      const name = keysOf(named).find(
        (each) => named[each] === zodSchema && (zodSchema as unknown) !== schema,
      );
      if (!name) return;
      for (const key of keysOf(jsonSchema)) delete jsonSchema[key];
      jsonSchema.$ref = `#/components/schemas/${name}`;
    },
  });
  return shape;
}

function shapeOf(schema: z.core.$ZodType): Shape | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  return def.type === "pipe" ? shapeOf(def.in) : shapes.get(schema);
}

const asJson = (schema: Shape): object => ({ content: { "application/json": { schema } } });

function operationOf(
  path: string,
  { summary, needs, query = {}, body, reply, refusals = [] }: Call,
): object {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: name === "id" ? "integer" : "string" },
  }));
  const inQuery = Object.entries(query).map(([name, rule]) => ({
    name,
    in: "query",
    schema: jsonSchemaOf(rule),
  }));
  const statuses = [
    ...(body ? [400, 413, 415] : []),
    ...(inQuery.length > 0 ? [400] : []),
    ...(needs ? [401, 403] : []),
    ...(inPath.length > 0 ? [404] : []),
    ...refusals,
    503,
  ];
  return {
    summary,
    description: needs
      ? `Needs the rank “${needs}” or above, of: read token, write token, specialist, owner.`
      : "Open to all.",
    security: needs ? [{ bearer: [] }] : [],
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: true, ...asJson(jsonSchemaOf(body)) },
    responses: {
      200: {
        description: "Done",
        ...(reply === "text/csv" ? { content: { [reply]: {} } } : asJson(jsonSchemaOf(reply))),
      },
      ...Object.fromEntries(
        statuses.map((status) => [status, { $ref: "#/components/responses/Refusal" }]),
      ),
    },
  };
}

function webhookOf(type: LeadEventType): object {
  const body = z.object({
    type: z.literal(type),
    timestamp: z.iso.datetime(),
    data: eventData[type],
  });
  return {
    summary: leadEvents[type],
    parameters: ["webhook-id", "webhook-timestamp", "webhook-signature"].map((name) => ({
      name,
      in: "header",
      required: true,
      schema: { type: "string" },
    })),
    requestBody: { required: true, ...asJson(jsonSchemaOf(body)) },
    responses: { "2XX": { description: "Accepted. Any other reply is retried." } },
  };
}

function describeApi(catalogue: Catalogue): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, call] of Object.entries(callsFor(catalogue))) {
    const [method = "", path = ""] = name.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(path, call) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Leads API", version: "1" },
    servers: [{ url: "/" }],
    paths,
    webhooks: Object.fromEntries(
      keysOf(leadEvents).map((type) => [type, { post: webhookOf(type) }]),
    ),
    components: {
      schemas: Object.fromEntries(
        Object.entries(named).map(([name, shape]) => [name, jsonSchemaOf(shape)]),
      ),
      responses: {
        Refusal: {
          description: "Refused. The message says why.",
          ...asJson({ $ref: "#/components/schemas/Refusal" }),
        },
      },
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "An API token, or the staff key" },
      },
    },
  };
}

export const apiDescription = memoized(describeApi);
