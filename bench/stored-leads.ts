import { copyLeadSql } from "#scripts/lib/copy-lead.ts";
import type { ScratchSite } from "#scripts/lib/scratch-site.ts";
import { postLead } from "#scripts/lib/site-client.ts";
import { bodyOf } from "./quiet-site.ts";

/** Fills an empty site with leads, each with a delivery that has been made. */
export async function storeLeads(site: ScratchSite, total: number): Promise<void> {
  await bodyOf(postLead(site.origin, 999_999));
  const database = await site.miniflare.getD1Database("DB");
  await database.batch([
    database.prepare(copyLeadSql).bind(total),
    database.prepare("delete from deliveries"),
    database.prepare(
      "insert into deliveries (id, lead_id, type, state, started_at, failures, next_attempt_at, body) select 'msg_' || reference || '_created', id, 'lead.created', 'delivered', created_at, 0, 0, data from leads",
    ),
  ]);
}
