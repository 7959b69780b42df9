import type { SignedIn } from "#app/context.ts";
import { failure, invalidInput, type Result } from "#app/lib/result.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { denials, keyHolder } from "#domain/staff/access.ts";
import { joinSchema } from "#domain/staff/team-schema.ts";
import { database } from "#worker/db/database.ts";
import { findLink, spendLink, type FoundLink } from "#worker/db/leads/links.ts";
import { forgetPasswordTries } from "#worker/db/team/password-tries.ts";
import type { Invocation } from "#worker/invocation.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { hashOf, tidySecret } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";
import { identify } from "./identify.ts";

const askAgain = "Ask an owner for a new one.";
const linkRefusals = {
  unknown: failure(
    404,
    `This link is not valid. It may be cut short, or a newer one may have replaced it. ${askAgain}`,
  ),
  used: failure(
    410,
    "This link has been used. Sign in with your password, or ask an owner for a new link.",
  ),
  expired: failure(410, `This link has expired. ${askAgain}`),
};

const notTheirAddress = "This link was made for another e-mail address";

const hashOfLink = (token: string): Promise<string> => hashOf(tidySecret(token));

async function openLink(
  invocation: Invocation,
  token: string,
): Promise<Result<{ link: FoundLink; staffKey: string }>> {
  const { staffKey } = readSettings(invocation.env);
  if (!staffKey) return denials.locked;
  const link = await findLink(database(invocation.env), await hashOfLink(token));
  if (!link) return linkRefusals.unknown;
  if (link.isUsed) return linkRefusals.used;
  if (link.expiresAt <= Date.now()) return linkRefusals.expired;

  // Someone signed in with the key may open any link, since that is how the first owner joins.
  const present = await identify(invocation);
  if (present.ok && ![link.id, keyHolder.id].includes(present.actor.id))
    return failure(
      403,
      `This link is for someone else, and you are signed in as ${present.actor.name}. Send it to them: it still works.`,
    );
  return { ok: true, link, staffKey };
}

/** Says whether a link can be used, and nothing of whose it is. */
export async function checkLink(invocation: Invocation, token: string): Promise<Result> {
  const opened = await openLink(invocation, token);
  return opened.ok ? { ok: true } : opened;
}

/** Sets a password by an invitation or a reset link, and signs its person in. */
export async function join(
  invocation: Invocation,
  token: string,
  input: Record<string, unknown>,
): Promise<SignedIn> {
  const { request, env } = invocation;
  const opened = await openLink(invocation, token);
  if (!opened.ok) return opened;
  const { link, staffKey } = opened;
  const { data, error } = joinSchema.safeParse(input);
  if (error) return invalidInput(fieldErrors(error));
  if (!(await isWithinLimit(env.PASSWORD_LIMIT, request))) return denials.tooManyGuesses;
  if (data.email !== link.email) return invalidInput({ email: notTheirAddress });

  const { accountsFor, hashPassword } = await import("./auth.ts");
  const entry = { by: link.name, text: "Set a password by a link, and signed in" };
  const db = database(env);
  const wasSpent = await spendLink(
    db,
    await hashOfLink(token),
    await hashPassword(data.password),
    entry,
  );
  if (!wasSpent) return linkRefusals.used;
  await forgetPasswordTries(db, link.email);
  return { ok: true, headers: await accountsFor(invocation, staffKey).startSession(link.id) };
}
