import * as z from "zod/mini";
import { memoized } from "#app/lib/memoized.ts";
import { keysOf } from "#app/lib/objects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { leadEvents } from "#domain/delivery/delivery.ts";
import type { Shape } from "#domain/input/rules.ts";
import { callsFor, type Call } from "./calls.ts";
import { jsonSchemaOf, named } from "./json-schema.ts";
import { eventData, leadShape } from "./lead-shapes.ts";

const events = { ...leadEvents, test: "A made-up lead, sent when an owner asks for a test" };

const asJson = (schema: Shape): object => ({ content: { "application/json": { schema } } });

function refusalsOf({ needs, query, body, refusals }: Call, hasId: boolean): object {
  const meanings = {
    ...((body || query) && { 400: "The request is not valid." }),
    ...(body && { 413: "The body is too large.", 415: "The body is not sent as JSON." }),
    ...(needs && {
      401: "The token or key is missing or wrong.",
      429: "Too many wrong tokens or keys have come from this address.",
    }),
    ...(needs && needs !== "read" && { 403: "The caller's rank is too low." }),
    ...(hasId && { 404: "It does not exist." }),
    503: "The service could not answer. Try again.",
    ...refusals,
  };
  const retryAfter = { "Retry-After": { description: "In seconds", schema: { type: "integer" } } };
  return Object.fromEntries(
    Object.entries(meanings).map(([status, description]) => [
      status,
      {
        description,
        headers: status === "429" ? retryAfter : undefined,
        ...asJson({ $ref: "#/components/schemas/Refusal" }),
      },
    ]),
  );
}

function operationOf(path: string, call: Call): object {
  const { id, summary, notes, needs, query = {}, body, reply, isDownload } = call;
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: name === "id" ? { type: "integer", minimum: 0 } : { type: "string" },
  }));
  const inQuery = Object.entries(query).map(([name, rule]) => ({
    name,
    in: "query",
    schema: jsonSchemaOf(rule),
  }));
  const who = needs
    ? `Needs the rank “${needs}” or above, of: read token, write token, specialist, owner.`
    : "Open to all.";
  return {
    operationId: id,
    summary,
    description: notes ? `${who} ${notes}` : who,
    security: needs ? [{ bearer: [] }] : [],
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: true, ...asJson(body) },
    responses: {
      200: {
        description: "Done",
        ...(reply === "text/csv" ? { content: { [reply]: {} } } : asJson(jsonSchemaOf(reply))),
      },
      303: isDownload && {
        description: "In place of a refusal, a caller that accepts HTML is sent to a staff page.",
      },
      ...refusalsOf(call, inPath.length > 0),
    },
  };
}

function webhookOf(type: keyof typeof events): object {
  const body = z.object({
    type: z.literal(type),
    timestamp: z.iso.datetime(),
    data: type === "test" ? leadShape : eventData[type],
  });
  return {
    operationId: `on.${type}`.replaceAll(/[._](\w)/g, (_, letter: string) => letter.toUpperCase()),
    summary: events[type],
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
    webhooks: Object.fromEntries(keysOf(events).map((type) => [type, { post: webhookOf(type) }])),
    components: {
      schemas: Object.fromEntries(
        Object.entries(named).map(([name, shape]) => [name, jsonSchemaOf(shape)]),
      ),
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "An API token, or the staff key" },
      },
    },
  };
}

export const apiDescription = memoized(describeApi);
