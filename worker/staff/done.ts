import type { Actor } from "#domain/staff/access.ts";
import { log } from "#worker/log.ts";
export function done(actor: Actor, action: string, changed: number): { ok: true; changed: number } {
  log("desk_action", { action, changed, by: actor.id });
  return { ok: true, changed };
}
