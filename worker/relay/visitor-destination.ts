import { database } from "#worker/db/database.ts";
import { insertVisitorEmail } from "#worker/db/visitor-mail.ts";
import type { Env } from "#worker/env.ts";
import { readSettings } from "#worker/settings.ts";

/**
 * Creates the destination for e-mail to visitors, if it is missing. A migration cannot, because release 1.1.0
 * still runs during a deploy and would take it for staff e-mail. It starts on in local mode, and otherwise
 * asks for no events until an owner has shown that mail gets through.
 */
export async function ensureVisitorEmail(env: Env): Promise<void> {
  const { localMode } = readSettings(env).site;
  await insertVisitorEmail(database(env), localMode ? ["lead.created", "quote.emailed"] : []);
}

const prepared = new WeakSet<Env>();

/** In local mode it must exist from the first lead, before any owner has opened its page. */
export async function prepareLocalMail(env: Env): Promise<void> {
  if (!readSettings(env).site.localMode || prepared.has(env)) return;
  await ensureVisitorEmail(env);
  prepared.add(env);
}
