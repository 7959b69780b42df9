import type { ReactNode } from "react";
import { Form, useNavigation, type FormProps } from "react-router";
import { Brand } from "#app/shell/brand.tsx";
import { TextBox } from "./text-box.tsx";

/** The frame of the pages that sign in and set a password. */
export function Door({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="on-navy flex min-h-dvh flex-col items-center justify-center gap-8 px-4 py-10">
      <div>
        <Brand />
      </div>
      <div className="card grid w-full max-w-md grid-cols-1 gap-5 p-6 sm:p-8">
        <h1 className="text-3xl">{title}</h1>
        {children}
      </div>
    </div>
  );
}

/** Sent once at a time: a second press would cancel the reply that sets the cookie. */
export function DoorForm(props: FormProps): ReactNode {
  const isBusy = useNavigation().state !== "idle";
  return (
    <Form
      method="post"
      aria-live="assertive"
      aria-busy={isBusy}
      onSubmit={(event) => isBusy && event.preventDefault()}
      className="grid gap-5"
      {...props}
    />
  );
}

export function EmailBox(props: {
  defaultValue?: string;
  hint?: string;
  error?: string;
}): ReactNode {
  return (
    <TextBox
      id="email"
      name="email"
      label="E-mail"
      inputMode="email"
      autoCapitalize="none"
      autoComplete="username"
      required
      {...props}
    />
  );
}
