import { failure } from "#app/lib/result.ts";

/** Who is acting at the desk. */
export type Actor = { name: string };

export const denials = {
  locked: failure(
    401,
    "Staff functions are locked. Set the STAFF_KEY secret, 20 characters or more, to open them.",
  ),
  signedOut: failure(401, "Sign in at /staff, or send the staff key as a bearer token."),
  wrongKey: failure(401, "That is not the staff key."),
  tooManyGuesses: failure(429, "Too many wrong keys. Try again in a minute."),
};
