import { and, eq, gt, ne, sql, type SQL } from "drizzle-orm";
import { pick } from "#app/lib/objects.ts";
import { createdEvent } from "#domain/changes/events.ts";
import { database, runBatch, selectRow, type Database } from "#worker/db/database.ts";
import { queueEvent, withEmailFlag } from "#worker/db/delivery/outbox.ts";
import { leads, repeats, type LeadRow, type NewLead } from "#worker/db/schema.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { addContacts, contactRows } from "./contacts.ts";
import { indexVersion } from "./keys.ts";
import { searchTextOf } from "./search.ts";

export type ReceiptKey = { reference: string; secret: string };

export const ownColumns = pick(leads, [
  "data",
  "status",
  "latestQuote",
  "callRevision",
  "callDueAt",
  "cancelledCallPhone",
  "staffEdits",
  "isChangeDeclined",
]);

/** What a visitor's receipt or link opens: a lead, or a repeat that is not yet one. */
export type OwnLead = Pick<LeadRow, keyof typeof ownColumns> & { repeat?: NewLead };

const untouched = {
  latestQuote: null,
  callRevision: null,
  callDueAt: null,
  cancelledCallPhone: null,
  staffEdits: null,
  isChangeDeclined: false,
};

const opensLead = ({ reference, secret }: ReceiptKey): SQL | undefined =>
  and(
    eq(leads.reference, reference),
    eq(leads.receiptSecret, secret),
    gt(leads.receiptExpiresAt, Date.now()),
  );

const opensRepeat = ({ reference, secret }: ReceiptKey): SQL | undefined =>
  and(
    eq(repeats.reference, reference),
    sql`${repeats.lead} ->> 'receiptSecret' = ${secret}`,
    gt(repeats.expiresAt, Date.now()),
  );

export async function findByReceipt(db: Database, key: ReceiptKey): Promise<OwnLead | undefined> {
  const [[lead], [repeat]] = await db.batch([
    db.select(ownColumns).from(leads).where(opensLead(key)),
    db.select({ lead: repeats.lead }).from(repeats).where(opensRepeat(key)),
  ]);
  return (
    lead ??
    (repeat && { ...untouched, ...pick(repeat.lead, ["data", "status"]), repeat: repeat.lead })
  );
}

export async function endReceipts(db: Database, keys: ReceiptKey[]): Promise<void> {
  await runBatch(
    db,
    keys.flatMap((key) => [
      db.update(leads).set({ receiptExpiresAt: 0 }).where(opensLead(key)),
      db.delete(repeats).where(opensRepeat(key)),
    ]),
  );
}

export async function keepRepeat(db: Database, originalId: number, lead: NewLead): Promise<void> {
  const { reference, receiptExpiresAt: expiresAt } = lead;
  await db.insert(repeats).values({ reference, originalId, expiresAt, lead });
}

/** Makes a repeat a lead of its own, unless it already is one or has gone. */
export async function promoteRepeat(invocation: Invocation, lead: NewLead): Promise<void> {
  const db = database(invocation.env);
  const created = withEmailFlag(invocation.env, createdEvent(lead.data, Date.now()));
  const isRepeat = eq(repeats.reference, lead.reference);
  const row = selectRow(leads, {
    ...lead,
    searchText: searchTextOf(lead.data),
    indexedAs: indexVersion,
  });
  const [, queued] = await db.batch([
    db.insert(leads).select(sql`${row} from ${repeats} where ${isRepeat}`),
    queueEvent(db, created, and(eq(leads.reference, lead.reference), ne(leads.status, "held"))),
    addContacts(db, contactRows([lead])),
    db.delete(repeats).where(isRepeat),
  ]);
  wakeRelaysSoon(invocation, queued);
}
