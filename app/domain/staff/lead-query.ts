import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import { line, matchChoice, rule } from "#domain/input/rules.ts";
import { leadStatuses } from "./desk.ts";

// Each word is a bound value, and D1 takes 100 of those.
const maxWords = 20;

function filter<Id extends string>(ids: readonly Id[]): z.ZodMiniType<Id | undefined> {
  return rule((input, refuse) =>
    input ? (matchChoice(ids, input) ?? refuse(`Use one of: ${ids.join(", ")}`)) : undefined,
  );
}

export const leadQuerySchema = z.object({
  q: line().check(
    z.refine((q) => q.split(" ").length <= maxWords, `Search for ${maxWords} words or fewer`),
  ),
  status: filter(leadStatuses),
  type: filter(keysOf(formTypes)),
  delivery: filter(["undelivered"]),
  cursor: rule((input, refuse) => {
    if (!input) return undefined;
    return /^\d{1,15}$/.test(String(input))
      ? Number(input)
      : refuse("Use a nextCursor as it was given");
  }),
});

export type LeadQuery = z.output<typeof leadQuerySchema>;
