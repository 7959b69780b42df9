import type { SignedIn } from "#app/context.ts";
import { denials, keyHolder, passwordTryLimit, tooManyPasswords } from "#domain/staff/access.ts";
import { accountEmail } from "#domain/staff/team-schema.ts";
import { database } from "#worker/db/database.ts";
import {
  countPasswordTry,
  forgetPasswordTries,
  logPasswordPause,
} from "#worker/db/team/password-tries.ts";
import { hasAccounts, passwordHashOf } from "#worker/db/team/people.ts";
import { writeLog } from "#worker/db/team/staff-log.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { readSettings } from "#worker/settings.ts";
import { checkKey, isFromAnotherOrigin, openAccounts } from "./identify.ts";

async function logSignIn({ env }: Invocation, by: string, headers: Headers): Promise<SignedIn> {
  await writeLog(database(env), { by, text: "Signed in" });
  return { ok: true, headers };
}

export async function signInWithKey(invocation: Invocation, given: string): Promise<SignedIn> {
  const { staffKey } = readSettings(invocation.env);
  if (!staffKey) return denials.locked;
  const checked = await checkKey(invocation, staffKey, given);
  if (!checked.ok) return checked;
  const accounts = await openAccounts(invocation, staffKey);
  return logSignIn(invocation, keyHolder.name, await accounts.startSession(keyHolder.id));
}

/** A password can be guessed, unlike the key, so every try is counted first: by where it is from, and by whose it is. */
export async function signIn(
  invocation: Invocation,
  typedEmail: string,
  password: string,
): Promise<SignedIn> {
  const { request, env } = invocation;
  const { staffKey } = readSettings(env);
  if (!staffKey) return denials.locked;
  const { data: email } = accountEmail.safeParse(typedEmail);
  if (!email) return denials.wrongPassword;
  if (!(await isWithinLimit(env.PASSWORD_LIMIT, request))) return denials.tooManyGuesses;
  const db = database(env);
  const tries = await countPasswordTry(db, email);
  if (tries.count > passwordTryLimit.count) return tooManyPasswords(tries.expiresAt - Date.now());

  const hash = await passwordHashOf(db, email);
  const signedIn = await (await openAccounts(invocation, staffKey)).signIn(email, password.trim());
  // The hash is read again, since a reset during the check makes the old password wrong.
  if (signedIn && hash === (await passwordHashOf(db, email))) {
    await forgetPasswordTries(db, email);
    return logSignIn(invocation, signedIn.name, signedIn.headers);
  }
  log("password_refused");
  if (tries.count === passwordTryLimit.count) await logPasswordPause(db, email);
  return denials.wrongPassword;
}

/** Gives the headers that clear the cookie. */
export async function signOut(invocation: Invocation): Promise<Headers> {
  const { staffKey } = readSettings(invocation.env);
  if (!staffKey || isFromAnotherOrigin(invocation.request)) return new Headers();
  return (await openAccounts(invocation, staffKey)).signOut();
}

export const anyoneHasAccount = ({ env }: Invocation): Promise<boolean> =>
  hasAccounts(database(env));
