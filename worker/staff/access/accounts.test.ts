import { expect, test, vi } from "vitest";
import { denials } from "#domain/staff/access.ts";
import { day, minute } from "#domain/time/durations.ts";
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
  desk,
  invoke,
  rows,
  setClock,
  staffKey,
  testEnv,
  untilLimitWindowHasRoom,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { sweep } from "#worker/sweep.ts";
import { checkLink } from "./join.ts";
import { signInWithKey, signOut } from "./session.ts";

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

// It is too long to be hashed, which keeps these tests quick.
const wrongPassword = "x".repeat(200);

/** All at once, and each from an address of its own. */
const guess = (email, count) =>
  Promise.all(Array.from({ length: count }, () => logIn(email, wrongPassword)));
const countOf = (replies, status) => replies.filter((reply) => reply.status === status).length;

test("an address gets ten tries in fifteen minutes, even all at once, whether or not it is anyone's", async () => {
  const logged = ["log", "warn", "error"].map((level) => vi.spyOn(console, level));
  const { email } = await member("Guessed");
  for (const address of [email, "nobody@example.com"]) {
    const start = Date.now();
    setClock(start);
    const replies = await guess(address, 25);
    expect([countOf(replies, 401), countOf(replies, 429)]).toEqual([10, 15]);
    setClock(start + 3 * minute);
    expect(await logIn(address.toUpperCase())).toEqual(refusedWith(429, "in 12 minutes"));
    setClock(start + 15 * minute - 1);
    expect(await logIn(address)).toEqual(refusedWith(429, "in a minute"));
    setClock(start + 15 * minute);
    expect(countOf(await guess(address, 11), 401)).toBe(10);
  }
  const kept = [logged.map(({ mock }) => mock.calls), await rows("password_tries")];
  expect(JSON.stringify(kept)).not.toContain("example.com");
});

test("a right password starts the count again", async () => {
  const { email } = await member("Clumsy");
  await guess(email, 9);
  expect(await statusFor(await logIn(email))).toBe(200);
  expect(countOf(await guess(email, 10), 401)).toBe(10);
});

test("a stranger's guesses are in the log, and stop no session, colleague, key or reset link", async () => {
  const [person, colleague] = [await member("Target"), await member("Colleague")];
  await Promise.all([guess(person.email, 15), guess("stranger@example.com", 15)]);
  const { entries } = await desk((staff) => staff.readLog());
  expect(entries.filter(({ by }) => by === "Someone")).toMatchObject([
    { text: expect.stringContaining("10 wrong passwords for Target") },
  ]);

  expect(await statusFor(person.headers)).toBe(200);
  expect(await statusFor(await logIn(colleague.email))).toBe(200);
  expect((await invoke((invocation) => signInWithKey(invocation, staffKey))).ok).toBe(true);
  const token = await newLink(person);
  expect((await logIn(person.email)).status).toBe(429);
  expect(await statusFor(await accept({ ...person, token }))).toBe(200);
  expect(await statusFor(await logIn(person.email))).toBe(200);
});

test("one place gets ten tries a minute, and what they stored is swept away", async () => {
  await untilLimitWindowHasRoom();
  const stored = async () => (await rows("password_tries")).length;
  const before = await stored();
  const headers = { "CF-Connecting-IP": "203.0.113.9" };
  for (let number = 0; number < 10; number++)
    await logIn(`n${number}@example.com`, wrongPassword, { headers });
  expect(await logIn("last@example.com", password, { headers })).toEqual(denials.tooManyGuesses);
  await sweep(testEnv(), false);
  expect(await stored()).toBe(before + 10);
  setClock(Date.now() + day);
  await sweep(testEnv(), false);
  expect(await stored()).toBe(0);
});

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
