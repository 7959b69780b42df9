import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { shapes, type Shape } from "#domain/input/rules.ts";
import { destinationShape } from "./destination-shapes.ts";
import { leadShape, listedLeadShape, timelineEntryShape } from "./lead-shapes.ts";

/** These are written once, under `components`, and referred to elsewhere. */
export const named = {
  Lead: leadShape,
  ListedLead: listedLeadShape,
  TimelineEntry: timelineEntryShape,
  Destination: destinationShape,
  Refusal: z.looseObject({
    success: z.literal(false),
    message: z.string(),
    errors: z.optional(z.record(z.string(), z.string())),
  }),
};

export const notBlank: Shape = { minLength: 1, pattern: "\\S" };

const refuses = (schema: z.core.$ZodType, input: unknown): boolean =>
  !z.safeParse(schema, input).success;

function limitOf(check: z.core.$ZodCheck): Shape {
  const { def } = (check as z.core.$ZodChecks)._zod;
  if (def.check === "max_length") return { maxLength: def.maximum };
  return def.check === "string_format" ? { pattern: def.pattern?.source } : {};
}

/** The shape that a rule was given, narrowed by the checks that were added to it. */
function shapeOf(schema: z.core.$ZodType): Shape {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  return Object.assign(
    def.type === "pipe" ? shapeOf(def.in) : {},
    shapes.get(schema),
    ...(def.checks ?? []).map(limitOf),
  );
}

function ruleShapeOf(rule: z.core.$ZodType): Shape {
  const shape = shapeOf(rule);
  // A course and its price row can share an id.
  if (shape.enum) return { ...shape, type: "string", enum: [...new Set(shape.enum)] };
  return shape.type === "string" && refuses(rule, "") ? { ...notBlank, ...shape } : shape;
}

/** A rule takes anything and then reads it, so its shape, and whether it is required, are filled in here. */
export function jsonSchemaOf(schema: z.ZodMiniType): Shape {
  const { $schema: _, ...shape } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      if (def.type === "pipe") Object.assign(jsonSchema, ruleShapeOf(zodSchema));
      if (def.type === "object")
        jsonSchema.required = keysOf(def.shape).filter((name) =>
          refuses(def.shape[name] ?? z.any(), undefined),
        );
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
