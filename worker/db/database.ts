import { getTableColumns, isSQLWrapper, sql, type Query, type SQL } from "drizzle-orm";
import { drizzle, type DrizzleD1Database } from "drizzle-orm/d1";
import type { RunnableQuery } from "drizzle-orm/runnable-query";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Env } from "#worker/env.ts";

export type Database = DrizzleD1Database & { $client: D1Database };

/** A query that can be awaited, or put in a batch. */
export type Statement<Result = unknown> = RunnableQuery<Result, "sqlite"> &
  PromiseLike<Result> & { toSQL: () => Query };

export function database(env: Env): Database {
  return drizzle(env.DB);
}

/** All or nothing, in one round trip. */
export async function runBatch<Result>(
  db: Database,
  [first, ...rest]: Statement<Result>[],
): Promise<Result[]> {
  return first ? db.batch([first, ...rest]) : [];
}

export function inBatches<Item>(items: Item[], size: number): Item[][] {
  return [...Map.groupBy(items, (_, index) => Math.floor(index / size)).values()];
}

/** Like `inArray`, but the list is one bound value, since D1 takes only 100 of those. */
export function isOneOf(column: SQLiteColumn, values: (string | number)[]): SQL {
  return sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}

/** Stops at `ceiling`, since D1 bills for every row that a count reads. */
export function countUpTo(
  table: SQLiteTable,
  condition: SQL | undefined,
  ceiling: number,
): SQL<number> {
  return sql`(select count(*) from (select 1 from ${table} where ${condition} limit ${ceiling}))`;
}

type Row<Table extends SQLiteTable> = {
  [Name in keyof Table["$inferInsert"]]: Table["$inferInsert"][Name] | SQL | SQLiteColumn;
};

/**
 * The head of an insert-select, with the values in the table's order and defaults filled in. D1 has no interactive
 * transactions, so an insert that depends on what is stored must say so in its own `where`.
 */
export function selectRow<Table extends SQLiteTable>(table: Table, row: Row<Table>): SQL {
  const values = Object.entries(getTableColumns(table)).map(([name, column]) => {
    const {
      [name]: value = column.defaultFn?.() ?? column.default ?? null,
    }: Record<string, unknown> = row;
    return isSQLWrapper(value) ? value : sql.param(value, column);
  });
  return sql`select ${sql.join(values, sql`, `)}`;
}

const transient =
  /Network connection lost|storage caused object to be reset|reset because its code was updated|transient issue on remote node/;

/** For idempotent batches: these are the errors that D1 says are safe to retry. */
export async function retryingOnce<Result>(write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if (!transient.test(String(error))) throw error;
    // The database needs a moment to restart. The random part keeps requests from returning together.
    await scheduler.wait(100 + Math.random() * 100);
    return write();
  }
}
