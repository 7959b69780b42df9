import type { CountResult, TeamDesk } from "#app/context.ts";
import { failure, invalidInput } from "#app/lib/result.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import type { Actor } from "#domain/staff/access.ts";
import { inviteSchema, tokenSchema, type Invite } from "#domain/staff/team-schema.ts";
import type { Issued, Person } from "#domain/staff/team.ts";
import { day } from "#domain/time/durations.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { database } from "#worker/db/database.ts";
import { replaceLink, type NewLink } from "#worker/db/leads/links.ts";
import {
  addPerson,
  findPerson,
  listPeople,
  removePerson,
  setRole,
} from "#worker/db/team/people.ts";
import { readLog, type LogEntry } from "#worker/db/team/staff-log.ts";
import { addToken, deleteToken, listTokens } from "#worker/db/team/tokens.ts";
import type { Invocation } from "#worker/invocation.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { newSecret, tokenPrefix } from "#worker/secrets.ts";
import { siteOriginOf } from "#worker/settings.ts";
import { unassignLeavers } from "./leavers.ts";

const invitationLifetime = 7 * day;
const resetLifetime = day;
// The request must fit the free plan's 50 queries.
const unassigningRounds = 16;

const noSuchPerson = failure(404, "That person is no longer on the team.");
const notOneself = failure(
  409,
  "You cannot change or remove yourself. Ask another owner, or sign in with the staff key.",
);

export function teamDesk(invocation: Invocation, actor: Actor): TeamDesk {
  const db = database(invocation.env);
  const entry = (text: string): LogEntry => ({ by: actor.name, text });

  async function newLink(
    { name, email }: Invite,
    lifetime: number,
  ): Promise<{ link: NewLink; issued: Issued }> {
    const { secret, hash } = await newSecret();
    const expiresAt = Date.now() + lifetime;
    return {
      link: { hash, expiresAt, madeById: actor.id },
      issued: {
        secret: `${siteOriginOf(invocation)}/staff/join?token=${secret}`,
        advice: `Send this link to ${name}. It works once, with the address ${email}, until ${formatOfficeTime(expiresAt)}.`,
      },
    };
  }

  async function changeAnother(
    id: string,
    change: (person: Person) => Promise<number>,
  ): Promise<CountResult> {
    if (id === actor.id) return notOneself;
    const person = await findPerson(db, id);
    return person ? { ok: true, changed: await change(person) } : noSuchPerson;
  }

  return {
    async team() {
      const [people, tokens] = await db.batch([listPeople(db), listTokens(db)]);
      return { ok: true, people, tokens };
    },
    async invite(input) {
      const { data, error } = inviteSchema.safeParse(input);
      if (error) return invalidInput(fieldErrors(error));
      const { link, issued } = await newLink(data, invitationLifetime);
      const isAdded = await addPerson(
        db,
        data,
        link,
        entry(`Invited ${data.name} (${data.email}) as ${data.role}`),
      );
      return isAdded
        ? { ok: true, issued }
        : invalidInput({
            email: "That address is on the team already. Make them a new link instead",
          });
    },
    async issueLink(id) {
      const person = await findPerson(db, id);
      if (!person) return noSuchPerson;
      const { link, issued } = await newLink(
        person,
        person.hasPassword ? resetLifetime : invitationLifetime,
      );
      return (await replaceLink(db, id, link, entry(`Made a password link for ${person.name}`)))
        ? { ok: true, issued }
        : noSuchPerson;
    },
    setRole: (id, role) =>
      changeAnother(id, ({ name }) =>
        setRole(db, id, role, entry(`Changed ${name}'s role to ${role}`)),
      ),
    removePerson: (id) =>
      changeAnother(id, async ({ name }) => {
        const text = `Removed ${name}, with any tokens and links that they had made`;
        const removed = await removePerson(db, id, entry(text));
        wakeRelaysSoon(
          invocation,
          await unassignLeavers(invocation.env, actor.name, unassigningRounds),
        );
        return removed;
      }),
    async addToken(input) {
      const { data, error } = tokenSchema.safeParse(input);
      if (error) return invalidInput(fieldErrors(error));
      const { secret, hash } = await newSecret(tokenPrefix);
      const token = {
        ...data,
        hash,
        id: crypto.randomUUID(),
        madeById: actor.id,
        createdAt: Date.now(),
      };
      const isAdded = await addToken(
        db,
        token,
        entry(`Made the ${data.kind} token “${data.name}”`),
      );
      const advice = `This is the token “${data.name}”. Copy it now: it is never shown again.`;
      return isAdded
        ? { ok: true, issued: { secret, advice } }
        : invalidInput({ name: "A token has that name already" });
    },
    async revokeToken(id) {
      const token = (await listTokens(db)).find((each) => each.id === id);
      return {
        ok: true,
        changed: token ? await deleteToken(db, id, entry(`Revoked the token “${token.name}”`)) : 0,
      };
    },
    readLog: async (cursor) => ({ ok: true, ...(await readLog(db, cursor)) }),
  };
}
