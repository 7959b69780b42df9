import type { Database, Statement } from "./database.ts";
import { isUndelivered, restartDeliveries } from "./outbox.ts";
import { endpoint } from "./schema.ts";

export type Endpoint = typeof endpoint.$inferSelect;
type Changes = Partial<Omit<Endpoint, "id">>;

export function newSigningSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;
}

function upsert(db: Database, changes: Changes): Statement<Endpoint[]> {
  return db
    .insert(endpoint)
    .values({ id: 1, signingSecret: newSigningSecret(), ...changes })
    .onConflictDoUpdate({ target: endpoint.id, set: { id: 1, ...changes } })
    .returning();
}

export async function readEndpoint(db: Database): Promise<Endpoint> {
  const stored = (await db.select().from(endpoint).get()) ?? (await upsert(db, {}))[0];
  if (!stored) throw new Error("The endpoint row was not created");
  return stored;
}

/** Whatever staff change here may be what a stuck delivery was waiting for, so all restart. */
export async function changeEndpoint(db: Database, changes: Changes): Promise<void> {
  await db.batch([upsert(db, changes), restartDeliveries(db, isUndelivered)]);
}
