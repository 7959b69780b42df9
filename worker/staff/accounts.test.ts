import { expect, test, vi } from "vitest";
import { denials } from "#domain/staff/access.ts";
import { day } from "#domain/time/durations.ts";
import {
  accept,
  invite,
  logIn,
  member,
  newLink,
  password,
  statusFor,
} from "#tests/support/team.ts";
import {
  brokenDatabase,
  call,
  invoke,
  rows,
  setClock,
  staffKey,
  testEnv,
  untilLimitWindowHasRoom,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { checkLink } from "./join.ts";
import { signOut } from "./session.ts";

const refusedWith = (status, words) =>
  expect.objectContaining({ status, message: expect.stringContaining(words) });

test("an invited person sets a password, and signs in as they really type or paste it", async () => {
  const person = await invite("Front Desk");
  expect(await logIn(person.email)).toEqual(denials.wrongPassword);
  expect(
    await statusFor(await accept({ ...person, token: `${person.token.toUpperCase()}).` })),
  ).toBe(200);
  const headers = await logIn(` ${person.email.toUpperCase()} `, `${password} `);
  expect(await statusFor(headers)).toBe(200);

  await invoke(signOut, { headers });
  expect(await statusFor(headers)).toBe(401);
  const stored = JSON.stringify([
    await rows("staff_passwords"),
    await rows("staff_links"),
    await rows("staff_log"),
  ]);
  for (const secret of [password, person.token]) expect(stored).not.toContain(secret);
});

test("a used, replaced, expired or made-up link says which it is", async () => {
  const [used, replaced, late] = [
    await member("Used"),
    await invite("Replaced"),
    await invite("Late"),
  ];
  await newLink(replaced);
  expect(await accept(used, { password: "another password" })).toEqual(
    refusedWith(410, "has been used"),
  );
  for (const token of [replaced.token, "", "f".repeat(64)])
    expect(await accept({ ...replaced, token })).toEqual(refusedWith(404, "not valid"));
  const reset = await newLink(used);
  setClock(Date.now() + day);
  expect(await accept({ ...used, token: reset })).toEqual(refusedWith(410, "expired"));
  expect(await invoke((invocation) => checkLink(invocation, late.token))).toEqual({ ok: true });
  setClock(Date.now() + 6 * day);
  expect(await accept(late)).toEqual(refusedWith(410, "expired"));
});

test("someone else's link, or a short password, is refused, and the link still works", async () => {
  const [colleague, person] = [await member("Colleague"), await invite("Invited")];
  expect(await accept(person, {}, { headers: colleague.headers })).toEqual(
    refusedWith(403, "for someone else"),
  );
  expect(await accept(person, { email: colleague.email })).toEqual(
    refusedWith(400, "another e-mail address"),
  );
  expect(await accept(person, { password: "short       " })).toEqual(
    refusedWith(400, "12 characters"),
  );
  expect(await statusFor(await accept(person))).toBe(200);
});

test("of two uses of a link at once, one wins, and its password stands", async () => {
  const person = await invite("Twice");
  const passwords = ["the first password", "the second password"];
  const results = await Promise.all(passwords.map((password) => accept(person, { password })));
  const winners = passwords.filter((_, index) => results[index].Cookie);
  expect(winners).toHaveLength(1);
  expect(await statusFor(await logIn(person.email, winners[0]))).toBe(200);
});

test("a reset ends the old password and its sessions, but only once it is used", async () => {
  const person = await member("Forgetful");
  const token = await newLink(person);
  expect(await statusFor(person.headers)).toBe(200);
  const headers = await accept({ ...person, token }, { password: "a brand new password" });
  expect([await statusFor(person.headers), await statusFor(headers)]).toEqual([401, 200]);
  expect(await logIn(person.email)).toEqual(denials.wrongPassword);
});

test("guesses are limited by account and by address, alike whether the account exists or not", async () => {
  await untilLimitWindowHasRoom();
  const logged = ["log", "warn", "error"].map((level) => vi.spyOn(console, level));
  const { email } = await member("Guessed");
  for (const address of [email, "nobody@example.com"]) {
    const replies = [];
    for (let guess = 0; guess < 10; guess++)
      replies.push(await logIn(address, guess ? "x".repeat(200) : "a wrong password"));
    replies.push(await logIn(address));
    expect(replies).toEqual([...Array(10).fill(denials.wrongPassword), denials.tooManyGuesses]);
  }
  const headers = { "CF-Connecting-IP": "203.0.113.9" };
  for (let guess = 0; guess < 10; guess++)
    await logIn(`n${guess}@example.com`, "x".repeat(200), { headers });
  expect(await logIn("last@example.com", password, { headers })).toEqual(denials.tooManyGuesses);
  expect(JSON.stringify(logged.map(({ mock }) => mock.calls))).not.toContain("example.com");
}, 30_000);

test("a new staff key ends every session, and keeps the passwords", async () => {
  const person = await member("Stays");
  const env = testEnv({ STAFF_KEY: `${staffKey}-changed` });
  const statusOf = async (headers) => (await call("/api/leads", { headers, env })).status;
  expect([
    await statusOf(person.headers),
    await statusOf(await logIn(person.email, password, { env })),
  ]).toEqual([401, 200]);
});

test("with D1 down, nobody is told that they are signed out, or that their password is wrong", async () => {
  const { email, headers } = await member("Waiting");
  const env = testEnv({ DB: brokenDatabase() });
  expect((await call("/api/leads", { headers, env })).status).toBe(503);
  await expect(logIn(email, password, { env })).rejects.toThrow();
  await expect(invoke(signOut, { headers, env })).rejects.toThrow();
});

test("a sign-in with the old password that is under way during a reset gets no session", async () => {
  const person = await member("Overtaken");
  const token = await newLink(person);
  let hasReset = false;
  const DB = watchedDatabase(async (run) => {
    const result = await run();
    if (!hasReset && JSON.stringify(result).includes('"credential"')) {
      hasReset = true;
      await accept({ ...person, token }, { password: "a brand new password" });
    }
    return result;
  });
  expect([await logIn(person.email, password, { env: testEnv({ DB }) }), hasReset]).toEqual([
    denials.wrongPassword,
    true,
  ]);
});
