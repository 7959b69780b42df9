import * as z from "zod/mini";
import { choice, email, invalidAddressMessage, line, type Rule } from "#domain/input/rules.ts";
import { roles, tokenKinds } from "./access.ts";
import { maxPasswordLength, minPasswordLength } from "./team.ts";

const name = (requiredMessage: string): Rule<string> =>
  line(requiredMessage).check(z.maxLength(60, "Use a name of 60 characters or fewer"));

/** The sign-in library takes only ASCII addresses, so no other is given an account. */
export const accountEmail = z.pipe(
  email("Enter an e-mail address"),
  z.email(invalidAddressMessage).check(z.toLowerCase()),
);

export const inviteSchema = z.object({
  name: name("Enter their name"),
  email: accountEmail,
  role: choice(roles, "Choose a role"),
});
export type Invite = z.output<typeof inviteSchema>;

export const tokenSchema = z.object({
  name: name("Name the token after the program that will use it"),
  kind: choice(tokenKinds, "Choose read or write"),
});

export const joinSchema = z.object({
  email: accountEmail,
  // A pasted password often brings a space with it.
  password: z
    .string()
    .check(
      z.trim(),
      z.minLength(minPasswordLength, `Use a password of ${minPasswordLength} characters or more`),
      z.maxLength(maxPasswordLength, `Use a password of ${maxPasswordLength} characters or fewer`),
    ),
});
