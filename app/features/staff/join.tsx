import { useState, type ReactNode } from "react";
import { href, Link } from "react-router";
import type { Failure, Result } from "#app/lib/result.ts";
import { Notice } from "#app/ui/notice.tsx";
import { minPasswordLength } from "#domain/staff/team.ts";
import { Door, DoorForm, EmailBox } from "./door.tsx";
import { TextBox } from "./text-box.tsx";

export type JoinRefusal = Failure & { email: string };

export function Join({ link, refusal }: { link: Result; refusal?: JoinRefusal }): ReactNode {
  const [isShown, setIsShown] = useState(false);
  if (!link.ok) {
    return (
      <Door title="This link cannot be used">
        <Notice tone="warning">{link.message}</Notice>
        <Link to={href("/staff")} className="button">
          Go to the Desk
        </Link>
      </Door>
    );
  }
  return (
    <Door title="Set your password">
      <DoorForm>
        {refusal && !refusal.errors && <Notice tone="error">{refusal.message}</Notice>}
        <EmailBox
          hint="The address that this link was made for."
          defaultValue={refusal?.email}
          error={refusal?.errors?.email}
        />
        <TextBox
          id="password"
          name="password"
          label="New password"
          hint={`${minPasswordLength} characters or more. A few unrelated words work well.`}
          type={isShown ? "text" : "password"}
          autoCapitalize="none"
          autoComplete="new-password"
          required
          error={refusal?.errors?.password}
        />
        <label className="flex cursor-pointer items-center gap-3">
          <input type="checkbox" onChange={({ target }) => setIsShown(target.checked)} /> Show it
        </label>
        <button className="button button-main">Save and Sign In</button>
      </DoorForm>
    </Door>
  );
}
