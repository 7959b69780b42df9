import type { Values } from "#domain/edition/entries.ts";
import type { Env } from "#worker/env.ts";

/** Without Drizzle, which an isolate that only serves cached pages never loads. */
export async function readLatestEdition({ DB }: Env): Promise<{ id: number; changes: Values }> {
  const row = await DB.prepare("select id, changes from editions order by id desc limit 1")
    .bind()
    .first<{ id: number; changes: string }>();
  return { id: row?.id ?? 0, changes: JSON.parse(row?.changes ?? "{}") };
}
