import { and, desc, eq, lt, sql, type SQL } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { countCeiling, type Overview } from "#domain/staff/desk.ts";
import { hour } from "#domain/time/durations.ts";
import type { Database } from "./database.ts";
import { isUndelivered } from "./outbox.ts";
import { deliveries, endpoint, leads } from "./schema.ts";

function count(
  table: SQLiteTable,
  condition: SQL | undefined,
  ceiling = countCeiling,
): SQL<number> {
  return sql`(select count(*) from (select 1 from ${table} where ${condition} limit ${ceiling}))`;
}

/** With no webhook set, deliveries wait by design and none is stuck. */
function countStuck(ceiling: number): SQL<number> {
  const waitingSince = sql`(case when waiting_since is null then started_at else waiting_since end)`;
  const isOld = and(isUndelivered, lt(waitingSince, Date.now() - hour));
  return sql`iif((select url from ${endpoint}) is null, 0, ${count(deliveries, isOld, ceiling)})`;
}

export async function hasStuckDelivery(db: Database): Promise<boolean> {
  return (await db.get<{ stuck: number }>(sql`select ${countStuck(1)} as stuck`)).stuck > 0;
}

export function countWaiting(db: Database): Promise<{ held: number; stuck: number }> {
  return db.get(
    sql`select ${count(leads, eq(leads.status, "held"))} as held, ${countStuck(countCeiling)} as stuck`,
  );
}

export async function readOverview(db: Database): Promise<Omit<Overview, "settingProblems">> {
  const tally = {
    new: count(leads, eq(leads.status, "new")).as("new"),
    held: count(leads, eq(leads.status, "held")).as("held"),
    undelivered: count(deliveries, isUndelivered).as("undelivered"),
    parked: count(deliveries, eq(deliveries.state, "parked"), 1).as("parked"),
    failing: sql<
      number | null
    >`(select failures from ${deliveries} where state = 'pending' order by next_attempt_at desc limit 1)`.as(
      "failing",
    ),
  };
  const [[counts], [target], recentChecks] = await db.batch([
    db.select(tally).from(sql`(select 1)`),
    db.select({ url: endpoint.url, paused: endpoint.paused }).from(endpoint),
    db
      .select({ fault: leads.botCheckFault, result: sql<string>`${leads.data} ->> 'botCheck'` })
      .from(leads)
      .orderBy(desc(leads.id))
      .limit(20),
  ]);
  if (!counts) throw new Error("The tally gave no row");

  const { failing, parked, ...shownCounts } = counts;
  let webhook: Overview["webhook"] = parked ? "parked" : "working";
  if (failing) webhook = "failing";
  if (target?.paused) webhook = "paused";
  if (!target?.url) webhook = "unset";
  // A refused visitor says nothing of the verifier's health, so the latest other result decides.
  const botCheckFault = recentChecks.find(({ result }) => result !== "failed")?.fault ?? null;
  return { counts: shownCounts, webhook, botCheckFault };
}
