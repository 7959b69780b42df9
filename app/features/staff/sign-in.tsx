import { useEffect, useState, type ReactNode } from "react";
import { Form, href, useRevalidator } from "react-router";
import type { Failure } from "#app/lib/result.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Brand } from "#app/shell/brand.tsx";
import { Field } from "#app/ui/field.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { denials } from "#domain/staff/access.ts";

/** A link from Slack or e-mail comes without the strict cookie; our own next request carries it. */
function useSessionRecheck(): void {
  const [isFirstPage] = useState(!useHydrated());
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (isFirstPage && location.pathname !== href("/staff/sign-in")) void revalidate();
  }, [isFirstPage, revalidate]);
}

export function SignIn({ denial, next }: { denial: Failure; next: string }): ReactNode {
  useSessionRecheck();
  return (
    <div className="on-navy flex min-h-dvh flex-col items-center justify-center gap-8 px-4 py-10">
      <Brand />
      <div className="card w-full max-w-md p-6 sm:p-8">
        <h1 className="mb-5 text-3xl">Staff sign-in</h1>
        {denial.message === denials.locked.message ? (
          <Notice tone="warning">
            <p>{denial.message}</p>
            <p className="mt-2">
              On Cloudflare, <code>npm run deploy</code> makes one. On your own computer it goes in{" "}
              <code>.dev.vars</code>.
            </p>
          </Notice>
        ) : (
          <Form method="post" action={href("/staff/sign-in")} className="grid gap-5">
            <input type="hidden" name="next" value={next} />
            <div aria-live="assertive">
              <Field
                id="key"
                label="Staff key"
                error={denial.message === denials.signedOut.message ? undefined : denial.message}
              >
                {(control) => (
                  <input
                    {...control}
                    name="key"
                    type="password"
                    autoComplete="current-password"
                    required
                    className="input"
                  />
                )}
              </Field>
            </div>
            <button className="button button-main">Sign In</button>
          </Form>
        )}
      </div>
    </div>
  );
}
