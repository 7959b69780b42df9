import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { checkbox, matchChoice, rule } from "#domain/input/rules.ts";
import { shortLine } from "#domain/input/staff-rules.ts";
import { isFarOver, tidyLine } from "#domain/input/text.ts";
import { defaultEvents, leadEvents, type LeadEventType } from "./delivery.ts";
import { emptyWebhookUrlMessage } from "./destination.ts";

const maxHeaderLength = 4096;

const name = shortLine(60, "Give the destination a name");

const url = rule(
  (input, refuse) => {
    if (typeof input === "string" && isFarOver(2048, input))
      return refuse("The webhook URL must be 2,048 characters or fewer.");
    return (typeof input === "string" && tidyLine(input)) || refuse(emptyWebhookUrlMessage);
  },
  { type: "string", format: "uri" },
);

const events = rule<LeadEventType[]>(
  (input, refuse) => {
    const chosen = [input ?? defaultEvents]
      .flat()
      .map((type) => matchChoice(keysOf(leadEvents), type));
    if (chosen.length === 0 || chosen.includes(undefined))
      return refuse(`Choose one or more of: ${keysOf(leadEvents).join(", ")}`);
    return keysOf(leadEvents).filter((type) => chosen.includes(type));
  },
  { type: "array", items: { enum: keysOf(leadEvents) } },
);

/** It is often copied with the header's name in front. Empty means none. */
const authorization = rule(
  (input, refuse) => {
    const typed = input ?? "";
    if (typeof typed !== "string" || typed.length > maxHeaderLength)
      return refuse("Use text of 4,096 characters or fewer");
    const value = tidyLine(typed).replace(/^authorization: ?/i, "");
    return /^[ -~]*$/.test(value)
      ? value || null
      : refuse("A header can hold only plain ASCII characters");
  },
  { type: "string", maxLength: maxHeaderLength },
);

export const newDestinationSchema = z.object({ name, url, events, authorization });
type NewDestination = z.output<typeof newDestinationSchema>;

export const destinationChangeRules = {
  name,
  url,
  events,
  authorization,
  paused: checkbox,
  unused: checkbox,
};

export type DestinationChange = Partial<NewDestination & { paused: boolean; unused: boolean }>;
