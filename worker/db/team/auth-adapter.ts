import { drizzleAdapter } from "better-auth/adapters/drizzle";
import type { Database } from "#worker/db/database.ts";
import { passwords, people, sessions } from "#worker/db/tables/team.ts";

export function authAdapter(db: Database): ReturnType<typeof drizzleAdapter> {
  const schema = { user: people, account: passwords, session: sessions };
  // D1 has no interactive transactions.
  return drizzleAdapter(db, { provider: "sqlite", transaction: false, schema });
}
