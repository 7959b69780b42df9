import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import type { Shape } from "#domain/input/rules.ts";
import { editRulesOf, hasAnswer, isField, type AnswerName } from "#domain/lead/edit.ts";
import { schemaOf } from "#domain/lead/schema.ts";
import { submissionIdPattern } from "#domain/lead/submission.ts";
import { workRules } from "#domain/staff/step-form.ts";
import { jsonSchemaOf, notBlank } from "./json-schema.ts";
import { leadShape } from "./lead-shapes.ts";

const submissionExtras = {
  submissionId: z.optional(z.string().check(z.regex(submissionIdPattern))),
  edition: z.optional(z.int()),
  recaptchaToken: z.optional(z.string()),
  attribution: leadShape.shape.attribution,
};

export const submissionBody = (catalogue: Catalogue): Shape =>
  jsonSchemaOf(
    z.union(keysOf(formTypes).map((type) => z.extend(schemaOf(catalogue, type), submissionExtras))),
  );

/** Staff may leave any field of the form blank. They cannot give consent, or list an id twice. */
function staffAnswer(catalogue: Catalogue, name: AnswerName): Shape {
  const shape: Shape =
    name === "consent"
      ? { type: "boolean", const: false }
      : jsonSchemaOf(editRulesOf(catalogue)[name]);
  if (shape.type === "array") shape.uniqueItems = true;
  return isField(name) ? { anyOf: [shape, { enum: ["", null] }] } : shape;
}

function staffBody(catalogue: Catalogue, names: AnswerName[], others: Shape["properties"]): Shape {
  const answers = Object.fromEntries(names.map((name) => [name, staffAnswer(catalogue, name)]));
  return { type: "object", properties: { ...answers, ...others }, additionalProperties: false };
}

const withOneOf = (names: AnswerName[]): Shape => ({
  anyOf: names.map((name) => ({
    required: [name],
    properties: { [name]: { type: "string", ...notBlank } },
  })),
});

export const newLeadBody = (catalogue: Catalogue): Shape => ({
  anyOf: keysOf(formTypes).map((type) =>
    staffBody(
      catalogue,
      keysOf(editRulesOf(catalogue)).filter((name) => hasAnswer(type, name)),
      { formType: { type: "string", const: type } },
    ),
  ),
  allOf: [
    withOneOf(["firstName", "lastName"]),
    withOneOf(["email", "cellPhone", "workPhone", "whatsappNumber"]),
  ],
});

export const leadChangeBody = (catalogue: Catalogue): Shape => ({
  ...staffBody(
    catalogue,
    keysOf(editRulesOf(catalogue)),
    jsonSchemaOf(z.object(workRules)).properties,
  ),
  minProperties: 1,
});
