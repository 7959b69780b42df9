import type { ReactNode } from "react";
import { ActionButton, ActionForm, Confirm, Panel } from "#app/features/staff/parts.tsx";
import { TextBox } from "#app/features/staff/text-box.tsx";
import { useActor } from "#app/features/staff/use-actor.ts";
import type { Role } from "#domain/staff/access.ts";
import type { Person, Team } from "#domain/staff/team.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { Choices } from "./choices.tsx";
import { IssuedSecret } from "./issued-secret.tsx";

const roleMeanings: Record<Role, string> = {
  specialist: "Works leads, and releases or deletes held ones.",
  owner: "Also exports and deletes leads, and runs the prices, settings, team and destinations.",
};

function statusOf({ hasPassword, linkExpiresAt }: Person): string {
  if (linkExpiresAt && linkExpiresAt > Date.now())
    return `Their ${hasPassword ? "reset link" : "invitation"} works until ${formatOfficeTime(linkExpiresAt)}.`;
  return hasPassword ? "" : "Their invitation has ended. Make them a new one.";
}

function PersonRow({ person }: { person: Person }): ReactNode {
  const { id, name, email, role, hasPassword } = person;
  const isSelf = useActor().id === id;
  return (
    <li aria-label={name} className="py-3 wrap-anywhere first:pt-0 last:pb-0">
      <p className="flex flex-wrap items-center gap-x-3">
        <strong className="text-base font-semibold">{isSelf ? `${name} (you)` : name}</strong>{" "}
        <span className="tag capitalize">{role}</span>
      </p>
      <p className="muted">{email}</p>
      <p className="muted">{statusOf(person)}</p>
      <div className="mt-2 flex flex-wrap items-start gap-2">
        <ActionButton intent="link" fields={{ person: id }}>
          {hasPassword ? "Reset Link" : "New Invitation"}
        </ActionButton>
        {!isSelf && (
          <>
            <ActionButton
              intent="role"
              fields={{ person: id, role: role === "owner" ? "specialist" : "owner" }}
            >
              {role === "owner" ? "Make Specialist" : "Make Owner"}
            </ActionButton>
            <Confirm
              label="Remove"
              warning="They are signed out at once, and their open leads become unassigned. Any tokens and links that they made stop working."
            >
              <ActionButton intent="removePerson" fields={{ person: id }} className="button-main">
                Yes, Remove Them
              </ActionButton>
            </Confirm>
          </>
        )}
      </div>
      <IssuedSecret place={id} />
    </li>
  );
}

export function People({ people }: Team): ReactNode {
  return (
    <>
      <Panel title="People">
        {people.length === 0 && (
          <p className="muted">
            Nobody has an account yet. Invite yourself first, as an owner, and then keep the staff
            key somewhere safe: it is the way back from a lost password.
          </p>
        )}
        <ul className="divide-y divide-sand-200">
          {people.map((person) => (
            <PersonRow key={person.id} person={person} />
          ))}
        </ul>
      </Panel>
      <Panel title="Invite someone">
        <ActionForm key={people.length} intent="invite" className="grid gap-4">
          <TextBox id="invite-name" name="name" label="Name" required />
          <TextBox
            id="invite-email"
            name="email"
            label="E-mail"
            inputMode="email"
            autoCapitalize="none"
            required
            hint="They sign in with it. No mail is sent: you get a link to pass on."
          />
          <Choices name="role" legend="Role" meanings={roleMeanings} />
          <button className="button button-small button-solid justify-self-start">
            Make an Invitation
          </button>
        </ActionForm>
        <IssuedSecret place="invite" />
      </Panel>
    </>
  );
}
