import { env } from "cloudflare:workers";
import { sql } from "drizzle-orm";
import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { expect, test } from "vitest";
import { rows } from "#tests/support/worker.ts";
import { database, selectRow } from "./database.ts";

test("an insert-select gives a column that it does not name its default", async () => {
  const things = sqliteTable("things", {
    id: integer("id").primaryKey(),
    size: integer("size").notNull().default(7),
    isNew: integer("is_new", { mode: "boolean" }).notNull().default(true),
    year: integer("year")
      .notNull()
      .default(sql`(2000 + 27)`),
    cleared: text("cleared").default("unset"),
  });
  await env.DB.exec(
    "create table things (id integer primary key, size not null, is_new not null, year not null, cleared)",
  );
  await database(env)
    .insert(things)
    .select(selectRow(things, { cleared: null }));
  expect(await rows("things")).toEqual([{ id: 1, size: 7, is_new: 1, year: 2027, cleared: null }]);
});
