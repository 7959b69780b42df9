import { failure, type Failure } from "#app/lib/result.ts";
import { minute } from "#domain/time/durations.ts";

export const roles = ["specialist", "owner"] as const;
export const tokenKinds = ["read", "write"] as const;
export type Role = (typeof roles)[number];
export type TokenKind = (typeof tokenKinds)[number];

/** Lowest first. A rank may do everything that the lower ones may. */
const ranks = [...tokenKinds, ...roles];
export type Rank = TokenKind | Role;

/** Who is acting at the desk: a person, the holder of the staff key, or a program with a token. */
export type Actor = { id: string; name: string; rank: Rank };

/** Whoever signs in with the staff key. Sessions need a person, so this one has a row, but is not listed on the team. */
export const keyHolder: Actor = { id: "key", name: "Staff key", rank: "owner" };

export function may({ rank }: Actor, needed: Rank): boolean {
  return ranks.indexOf(rank) >= ranks.indexOf(needed);
}

export const denials = {
  locked: failure(
    401,
    "Staff functions are locked. Set the STAFF_KEY secret, 20 characters or more, to open them.",
  ),
  signedOut: failure(
    401,
    "Sign in at /staff, or send an API token or the staff key as a bearer token.",
  ),
  wrongKey: failure(401, "That is not the staff key."),
  wrongToken: failure(401, "That token is not valid. It may have been revoked."),
  wrongPassword: failure(401, "That e-mail address and password do not match an account."),
  tooManyGuesses: failure(429, "Too many tries. Try again in a minute."),
};

/** For one e-mail address, from anywhere. The period starts at the first try, and later ones do not extend it. */
export const passwordTryLimit = { count: 10, period: 15 * minute };

export function tooManyPasswords(wait: number): Failure {
  const minutes = Math.ceil(wait / minute);
  return failure(
    429,
    `Too many wrong passwords for this address. Try again in ${minutes > 1 ? `${minutes} minutes` : "a minute"}. A reset link from an owner, or the staff key, works now.`,
  );
}

/** What an actor of a lower rank is told. */
export const notAllowed = {
  write: failure(403, "This token may only read leads."),
  specialist: failure(403, "A token opens the lead calls of the API, and nothing else."),
  owner: failure(403, "Only an owner can do that."),
};

/** A page's calls name its person in this header, and its forms in the field `author`. */
export const authorHeader = "Desk-Author";

const notTheAuthor = failure(
  401,
  "Nothing was saved, because someone else has signed in on this browser since the page was opened.",
);

/** A browser's tabs share one session, so a tab may still show someone whose session has been replaced. Their work is refused as if it had ended. */
export function refuseOthersWork(actor: Actor, author: unknown): Failure | undefined {
  return author && author !== actor.id ? notTheAuthor : undefined;
}
