import * as z from "zod/mini";
import { keysOf } from "#app/lib/objects.ts";
import { checkbox, matchChoice, rule } from "#domain/input/rules.ts";
import { shortLine } from "#domain/input/staff-rules.ts";
import { isFarOver, tidyLine } from "#domain/input/text.ts";
import { defaultEvents, leadEvents, type LeadEventType } from "./delivery.ts";
import { emptyWebhookUrlMessage } from "./destination.ts";

const maxUrlLength = 2048;
const maxHeaderLength = 4096;
const plainAscii = /^[ -~]*$/;

const name = shortLine(60, "Give the destination a name");

const url = rule(
  (input, refuse) => {
    const typed = typeof input === "string" ? input : "";
    if (isFarOver(maxUrlLength, typed) || tidyLine(typed).length > maxUrlLength)
      return refuse("The webhook URL must be 2,048 characters or fewer.");
    return tidyLine(typed) || refuse(emptyWebhookUrlMessage);
  },
  {
    type: "string",
    format: "uri",
    pattern: "^https://",
    maxLength: maxUrlLength,
    description:
      "It needs a public host name other than this site's, and no user name or password.",
  },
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
  { type: "array", minItems: 1, items: { enum: keysOf(leadEvents) } },
);

/** It is often copied with the header's name in front. Empty means none. */
const authorization = rule(
  (input, refuse) => {
    const typed = input ?? "";
    if (typeof typed !== "string" || typed.length > maxHeaderLength)
      return refuse("Use text of 4,096 characters or fewer");
    const value = tidyLine(typed).replace(/^authorization: ?/i, "");
    return plainAscii.test(value)
      ? value || null
      : refuse("A header can hold only plain ASCII characters");
  },
  { type: ["string", "null"], maxLength: maxHeaderLength, pattern: plainAscii.source },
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
