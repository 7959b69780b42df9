import type { ComponentProps, ReactNode } from "react";
import { Notice } from "./notice.tsx";

type Props = ComponentProps<"form"> & { failure: { title: string; text: string } };

/** A form that the site's script sends, so that the page stays and shows `failure` if no answer comes. */
export function PostInPlace({ failure, children, ...form }: Props): ReactNode {
  return (
    <form method="post" noValidate {...form}>
      <div data-if-unreachable hidden className="col-span-full">
        <Notice tone="error" role="alert">
          <h2 className="text-lg">{failure.title}</h2>
          <p className="mt-1">{failure.text}</p>
        </Notice>
      </div>
      {children}
    </form>
  );
}

/** A button's label, and what takes its place while the form is being sent. */
export function BusyLabel({ busy, children }: { busy: string; children: string }): ReactNode {
  return (
    <>
      <span className="in-aria-busy:hidden">{children}</span>
      <span className="hidden in-aria-busy:inline">{busy}</span>
    </>
  );
}
