import { useEffect, useState, type ReactNode } from "react";
import { href, useRevalidator } from "react-router";
import type { Failure } from "#app/lib/result.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Notice } from "#app/ui/notice.tsx";
import { denials } from "#domain/staff/access.ts";
import { Door, DoorForm, EmailBox } from "./door.tsx";
import { whoseWorkIsHeld } from "./held-work.ts";
import { TextBox } from "./text-box.tsx";
import { whoseActionWaits } from "./work/save-queue.ts";

/** A link from Slack or e-mail arrives without the SameSite=Strict cookie. Asking again from our own page sends it. */
function useSessionRecheck(): void {
  const [isFirstPage] = useState(!useHydrated());
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (isFirstPage && location.pathname !== href("/staff/sign-in")) void revalidate();
  }, [isFirstPage, revalidate]);
}

type Props = { denial: Failure; next: string; hasAccounts: boolean; triedEmail?: string };

function KeyForm({
  next,
  error,
  label,
}: {
  next: string;
  error?: string;
  label: string;
}): ReactNode {
  return (
    <DoorForm action={href("/staff/sign-in")}>
      <input type="hidden" name="next" value={next} />
      <TextBox
        id="key"
        name="key"
        label="Staff key"
        type="password"
        autoComplete="current-password"
        required
        error={error}
      />
      <button className="button button-main">{label}</button>
    </DoorForm>
  );
}

function Forms({ denial, next, hasAccounts, triedEmail }: Props): ReactNode {
  const error = denial.message === denials.signedOut.message ? undefined : denial.message;
  if (!hasAccounts) return <KeyForm next={next} error={error} label="Sign In" />;
  const [keyError, passwordError] = triedEmail === undefined ? [error] : [undefined, error];
  return (
    <>
      <DoorForm action={href("/staff/sign-in")}>
        <input type="hidden" name="next" value={next} />
        <EmailBox defaultValue={triedEmail} />
        <TextBox
          id="password"
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          error={passwordError}
        />
        <button className="button button-main">Sign In</button>
      </DoorForm>
      <details open={Boolean(keyError)}>
        <summary className="link py-1">Lost your password, or using the key?</summary>
        <p className="muted mt-1 mb-4">
          An owner can make you a link to set a new password. The key signs in as an owner.
        </p>
        <KeyForm next={next} error={keyError} label="Sign In with the Key" />
      </details>
    </>
  );
}

export function SignIn(props: Props): ReactNode {
  useSessionRecheck();
  const whose = whoseWorkIsHeld() ?? whoseActionWaits();
  return (
    <Door title="Staff sign-in">
      {whose && (
        <Notice tone="warning">{`Your session ended before that was saved. To save it, sign in again as ${whose}.`}</Notice>
      )}
      {props.denial.message === denials.locked.message ? (
        <Notice tone="warning">
          <p>{props.denial.message}</p>
          <p className="mt-2">
            On Cloudflare, <code>npm run deploy</code> makes one. On your own computer it goes in{" "}
            <code>.dev.vars</code>.
          </p>
        </Notice>
      ) : (
        <Forms {...props} />
      )}
    </Door>
  );
}
