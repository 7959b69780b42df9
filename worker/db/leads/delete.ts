import { sql, type SQL } from "drizzle-orm";
import { database } from "#worker/db/database.ts";
import { queueEvent } from "#worker/db/delivery/outbox.ts";
import { leads } from "#worker/db/schema.ts";
import { logIfChanged, type LogEntry } from "#worker/db/team/staff-log.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";

/** Gives how many went. Their timelines, notes, deliveries and attempts go with them, by cascade. Of a held lead, only those who knew of it are told. */
export async function deleteLeads(
  invocation: Invocation,
  which: SQL | undefined,
  entry: LogEntry,
): Promise<number> {
  const db = database(invocation.env);
  const at = Date.now();
  const deleted = {
    id: sql`'msg_' || reference || '_deleted'`,
    type: "lead.deleted",
    at,
    body: sql`json_object('type', 'lead.deleted', 'timestamp', ${new Date(at).toISOString()}, 'data', json_object('reference', reference))`,
    unless: null,
    isEmailed: false,
    isForThoseTold: sql`${leads.status} = 'held'`,
  } as const;
  const [queued, gone] = await db.batch([
    queueEvent(db, deleted, which),
    db.delete(leads).where(which).returning({ id: leads.id }),
    logIfChanged(db, entry),
  ]);
  wakeRelaysSoon(invocation, queued);
  return gone.length;
}
