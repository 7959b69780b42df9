import type { ReactNode } from "react";
import { ActionButton, ActionForm, Confirm, Panel } from "#app/features/staff/parts.tsx";
import { TextBox } from "#app/features/staff/text-box.tsx";
import type { TokenKind } from "#domain/staff/access.ts";
import type { Team } from "#domain/staff/team.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { Choices } from "./choices.tsx";
import { IssuedSecret } from "./issued-secret.tsx";

const kindMeanings: Record<TokenKind, string> = {
  read: "Lists and reads leads.",
  write: "Also adds leads, edits their answers and changes their status.",
};

export function Tokens({ tokens }: Team): ReactNode {
  return (
    <>
      <Panel title="API tokens">
        {tokens.length === 0 && (
          <p className="muted">
            There are none. Give each program that needs your leads a token of its own, and never
            the staff key.
          </p>
        )}
        <ul className="divide-y divide-sand-200">
          {tokens.map(({ id, name, kind, madeBy, createdAt, lastUsedAt }) => (
            <li key={id} aria-label={name} className="py-3 wrap-anywhere first:pt-0 last:pb-0">
              <p className="flex flex-wrap items-center gap-x-3">
                <strong className="text-base font-semibold">{name}</strong>{" "}
                <span className="tag capitalize">{kind}</span>
              </p>
              <p className="muted">{`Made by ${madeBy}, ${formatOfficeTime(createdAt)}.`}</p>
              <p className="muted mb-2">
                {lastUsedAt ? `Last used ${formatOfficeTime(lastUsedAt)}.` : "Never used."}
              </p>
              <Confirm label="Revoke" warning="The program that uses it is refused from now on.">
                <ActionButton intent="revokeToken" fields={{ token: id }} className="button-main">
                  Yes, Revoke It
                </ActionButton>
              </Confirm>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel title="Make a token">
        <ActionForm key={tokens.length} intent="addToken" className="grid gap-4">
          <TextBox
            id="token-name"
            name="name"
            label="What it is for"
            placeholder="Weekly report"
            required
          />
          <Choices name="kind" legend="Kind" meanings={kindMeanings} />
          <button className="button button-small button-solid justify-self-start">
            Make a Token
          </button>
        </ActionForm>
        <IssuedSecret place="token" />
      </Panel>
    </>
  );
}
