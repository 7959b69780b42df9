import type { ReactNode } from "react";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import type { Team } from "#domain/staff/team.ts";
import { People } from "./people.tsx";
import { Tokens } from "./tokens.tsx";

export function TeamPage(team: Team): ReactNode {
  return (
    <>
      <h1 className="mb-4 text-3xl">Team</h1>
      <ActionReply />

      <div className="grid items-start gap-4 lg:grid-cols-2">
        <People {...team} />
        <Tokens {...team} />
      </div>
    </>
  );
}
