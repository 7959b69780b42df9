import type { EventType } from "#domain/delivery/delivery.ts";
import type { LeadData } from "#domain/lead/record.ts";
import { formatCount } from "#domain/staff/desk.ts";
import { countWaiting } from "#worker/db/backlog.ts";
import { database } from "#worker/db/database.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";
import { eventTitle, leadLink } from "./wording.ts";

async function emailStaff(env: Env, subject: string, paragraphs: string[]): Promise<void> {
  const { notify } = readSettings(env);
  if (!notify) return;
  if (!env.EMAIL) throw new Error("The EMAIL binding is missing");
  await env.EMAIL.send({ ...notify, subject, text: paragraphs.join("\n\n") });
}

export function emailLead(
  env: Env,
  type: EventType,
  lead: LeadData,
  origin: string,
): Promise<void> {
  return emailStaff(env, eventTitle(type, lead), [leadLink(origin, type, lead), lead.formSummary]);
}

/** Silent on a day when nothing is waiting. */
export async function emailDigest(env: Env): Promise<void> {
  const { notify, siteOrigin } = readSettings(env);
  if (!notify) return;
  const { held, stuck } = await countWaiting(database(env));
  if (held + stuck === 0) return;
  const inbox = `${siteOrigin ?? ""}/staff`;
  await emailStaff(env, "Leads are waiting for you", [
    `Held leads, to release or delete: ${formatCount(held)}\n${inbox}?status=held`,
    `Deliveries that have not reached the webhook after an hour: ${formatCount(stuck)}\n${inbox}?delivery=undelivered`,
  ]);
}
