import { database } from "#worker/db/database.ts";
import { ensureVisitorEmail } from "#worker/db/visitor-mail.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";
const prepared = new WeakSet<Env>();

/** In local mode e-mail to visitors is on from the first lead, with no owner having opened its page. */
export async function prepareLocalMail(env: Env): Promise<void> {
  if (!readSettings(env).site.localMode || prepared.has(env)) return;
  await ensureVisitorEmail(database(env), true);
  prepared.add(env);
}
