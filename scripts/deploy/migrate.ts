import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { outputOf, withFile, type Wrangler } from "./wrangler.ts";

const folder = "migrations";

// This is wrangler's own ledger, so `wrangler d1 migrations list` and a restored backup agree with it.
const readLedger = `CREATE TABLE IF NOT EXISTS d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL); SELECT name FROM d1_migrations`;

/**
 * Applies each pending migration by D1's import, which is all or nothing, with its ledger row in the same file.
 * `wrangler d1 migrations apply` would send it as a query, which Cloudflare is reported to split wrongly
 * at a trigger or at an apostrophe in a comment.
 */
export function migrateRemote(wrangler: Wrangler, config: string): void {
  // Unprompted: declining wrangler's prompt counts as success, and the code would ship regardless.
  const execute = (...args: string[]): string =>
    outputOf(wrangler, "d1", "execute", "DB", "--remote", "--config", config, ...args);

  const replies: { results: { name: string }[] }[] = JSON.parse(
    execute("--json", "--command", readLedger),
  );
  const applied = new Set(replies.flatMap(({ results }) => results.map(({ name }) => name)));
  for (const name of globSync("*.sql", { cwd: folder }).toSorted()) {
    if (applied.has(name)) continue;
    console.log(`Applying ${name} ...`);
    const migration = readFileSync(join(folder, name), "utf8");
    const ledgerRow = `INSERT INTO d1_migrations (name) VALUES ('${name}');`;
    withFile(name, `${migration}\n${ledgerRow}\n`, (path) => execute("--file", path));
  }
}
