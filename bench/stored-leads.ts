import { copyLeadSql, varyLeadsSql } from "#scripts/lib/many-leads.ts";
import type { ScratchSite } from "#scripts/lib/scratch-site.ts";
import { bodyOf, postLead } from "#scripts/lib/site-client.ts";

/** Fills an empty site with leads, each with a delivery that has been made. */
export async function storeLeads(site: ScratchSite, total: number): Promise<void> {
  await bodyOf(postLead(site.origin, 999_999));
  const database = await site.miniflare.getD1Database("DB");
  await database.batch([
    database.prepare(copyLeadSql).bind(total),
    database.prepare(varyLeadsSql),
    database.prepare("delete from outbox"),
    database.prepare(
      "insert into outbox (destination_id, lead_id, thread, message_id, type, state, queued_at, started_at, body) select 1, id, reference, 'msg_' || reference || '_created', 'lead.created', 'delivered', created_at, created_at, data from leads",
    ),
  ]);
}
