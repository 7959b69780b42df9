import { join } from "#worker/staff/access/join.ts";
import { signIn } from "#worker/staff/access/session.ts";
import { call, desk, invoke } from "./worker.ts";

export const password = "lane rope whistle";

const tokenOf = ({ issued }) => new URL(issued.secret).searchParams.get("token");
const sessionOf = (result) =>
  result.ok ? { Cookie: result.headers.get("Set-Cookie").split(";")[0] } : result;

export async function invite(name, role = "specialist", options = {}) {
  // An address of its own, so that no test meets the limit on another's guesses.
  const email = options.email ?? `${crypto.randomUUID()}@example.com`;
  const token = tokenOf(await desk((staff) => staff.invite({ name, email, role }), options));
  const { id } = (await desk((staff) => staff.team())).people.find((each) => each.email === email);
  return { id, email, token, actor: { id, name, rank: role } };
}

export const newLink = async ({ id }, options) =>
  tokenOf(await desk((staff) => staff.issueLink(id), options));

/** Each gives the session's headers, or the refusal. */
export const accept = async ({ token, email }, input = {}, options = {}) =>
  sessionOf(
    await invoke((invocation) => join(invocation, token, { email, password, ...input }), options),
  );
export const logIn = async (email, typed = password, options = {}) =>
  sessionOf(await invoke((invocation) => signIn(invocation, email, typed), options));

export async function member(name, role) {
  const person = await invite(name, role);
  return { ...person, headers: await accept(person) };
}

export async function newToken(name, kind, options) {
  const { issued } = await desk((staff) => staff.addToken({ name, kind }), options);
  return { Authorization: `Bearer ${issued.secret}` };
}

export const statusFor = async (headers, path = "/api/leads") =>
  (await call(path, { headers })).status;
