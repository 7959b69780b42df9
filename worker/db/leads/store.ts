import {
  and,
  eq,
  fillPlaceholders,
  gt,
  ne,
  notExists,
  sql,
  type Query,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import { createdEvent } from "#domain/changes/events.ts";
import { day } from "#domain/time/durations.ts";
import { database, retryingOnce, selectRow, type Database } from "#worker/db/database.ts";
import { queueEvent, withEmailFlag, type LeadEvent } from "#worker/db/delivery/outbox.ts";
import { leads, type LeadRow, type NewLead } from "#worker/db/schema.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { addContacts, contactRows } from "./contacts.ts";
import { indexVersion } from "./keys.ts";

/** The row that has a submission: its own new one, or an earlier one. */
type Match = Pick<LeadRow, "id" | "reference" | "status"> & { isOwn: 0 | 1 };

const given = (name: "contacts" | keyof NewLead | `event.${keyof LeadEvent}`): SQL =>
  sql`${sql.placeholder(name)}`;

function buildBatch(db: Database): Query[] {
  const row: Record<keyof NewLead, SQL> = {
    reference: given("reference"),
    createdAt: given("createdAt"),
    status: given("status"),
    heldReason: given("heldReason"),
    botCheckFault: given("botCheckFault"),
    fingerprint: given("fingerprint"),
    receiptSecret: given("receiptSecret"),
    receiptExpiresAt: given("receiptExpiresAt"),
    searchText: given("searchText"),
    data: given("data"),
    repeatOf: given("repeatOf"),
    submissionHash: given("submissionHash"),
  };
  const event = {
    id: given("event.id"),
    type: given("event.type"),
    at: given("event.at"),
    body: given("event.body"),
    unless: null,
    isEmailed: given("event.isEmailed"),
  };
  const earliest = (isMatch: SQL): SQLWrapper =>
    db
      .select({ id: leads.id })
      .from(leads)
      .where(and(isMatch, gt(leads.createdAt, sql`${row.createdAt} - ${day}`)))
      .orderBy(leads.createdAt)
      .limit(1);
  const isOwn = eq(leads.submissionHash, row.submissionHash);
  const match = db
    .select({
      id: leads.id,
      reference: leads.reference,
      status: leads.status,
      isOwn: sql`coalesce(${isOwn}, 0)`.as("isOwn"),
    })
    .from(leads)
    .where(
      eq(
        leads.id,
        sql`coalesce(${earliest(isOwn)}, ${earliest(eq(leads.fingerprint, row.fingerprint))})`,
      ),
    );
  return [
    db
      .insert(leads)
      .select(
        sql`${selectRow(leads, { ...row, indexedAs: indexVersion })} where ${notExists(match)}`,
      ),
    queueEvent(db, event, and(eq(leads.reference, row.reference), ne(leads.status, "held"))),
    addContacts(db, given("contacts")),
    match,
  ].map((statement) => statement.toSQL());
}

// Built once, because composing the SQL takes longer than validating and describing a lead.
let batch: Query[] | undefined;

/**
 * Stores a lead with its event in one round trip, all or nothing. If the same `submissionId` or else
 * the same answers came in the last day, it writes nothing and gives that earlier lead.
 */
export async function storeLead(invocation: Invocation, lead: NewLead): Promise<Match> {
  const db = database(invocation.env);
  const event = withEmailFlag(invocation.env, createdEvent(lead.data, lead.createdAt));
  batch ??= buildBatch(db);
  const values = {
    ...lead,
    data: JSON.stringify(lead.data),
    contacts: contactRows([lead]),
    ...Object.fromEntries(Object.entries(event).map(([name, value]) => [`event.${name}`, value])),
  };
  const statements = batch.map((query) =>
    db.$client.prepare(query.sql).bind(...fillPlaceholders(query.params, values)),
  );
  const results = await retryingOnce(() => db.$client.batch(statements));
  const match = results.at(-1)?.results[0] as Match | undefined;
  if (!match) throw new Error("The batch stored no lead");
  const queued = results[1]?.results as { destination_id: number }[];
  wakeRelaysSoon(
    invocation,
    queued.map((row) => ({ destinationId: row.destination_id })),
  );
  return match;
}
