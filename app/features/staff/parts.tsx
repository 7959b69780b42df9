import type { ReactNode } from "react";
import { Form, href, useActionData, useLocation, useNavigation, useSubmit } from "react-router";
import { Notice } from "#app/ui/notice.tsx";
import type { DeliveryState } from "#domain/delivery/delivery.ts";
import type { Health } from "#domain/delivery/destination.ts";
import type { LeadStatus } from "#domain/staff/desk.ts";
import type { DeskReply, Intent } from "./desk-action.server.ts";
import { useHeldWork } from "./held-work.ts";

const tones: Record<LeadStatus | DeliveryState | Health, string> = {
  new: "bg-navy-900 text-white",
  contacted: "",
  won: "bg-go-100 text-go-700",
  lost: "bg-sand-100",
  held: "bg-sun-300",
  pending: "bg-sun-300",
  delivered: "bg-go-100 text-go-700",
  parked: "bg-rescue-600 text-white",
  dismissed: "bg-sand-100",
  summarized: "bg-sand-100",
  working: "bg-go-100 text-go-700",
  slowed: "bg-sun-300",
  failing: "bg-rescue-600 text-white",
  paused: "bg-sun-300",
  gone: "bg-rescue-600 text-white",
  unset: "bg-sand-100",
  unused: "bg-sand-100",
};

export function StatusTag({ status }: { status: keyof typeof tones }): ReactNode {
  return <span className={`tag flex-none capitalize ${tones[status]}`}>{status}</span>;
}

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card min-w-0 rounded-xl p-4 sm:p-5">
      <h2 className="mb-3 text-lg">{title}</h2>
      {children}
    </section>
  );
}

type ActionProps = {
  intent: Intent;
  fields?: Record<string, string>;
  className?: string;
  children: ReactNode;
};

export function ActionForm({ intent, fields, className, children }: ActionProps): ReactNode {
  const isBusy = useNavigation().formMethod === "POST";
  return (
    <Form
      method="post"
      preventScrollReset
      className={className}
      onSubmit={(event) => isBusy && event.preventDefault()}
    >
      {Object.entries({ intent, ...fields }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </Form>
  );
}

export function ActionButton({ className = "", children, ...action }: ActionProps): ReactNode {
  return (
    <ActionForm {...action}>
      <button className={`button button-small ${className}`}>{children}</button>
    </ActionForm>
  );
}

/** Puts a second step before something that cannot be undone, with or without scripts. */
export function Confirm({
  label,
  warning,
  children,
}: {
  label: string;
  warning: string;
  children: ReactNode;
}): ReactNode {
  return (
    <details>
      <summary className="button button-small list-none text-rescue-700">{label}</summary>
      <div className="mt-2 rounded-lg bg-rescue-50 p-3">
        <p className="mb-2">{warning}</p>
        {children}
      </div>
    </details>
  );
}

/** What the last action did. It stays in view, since the action may be far down the page. */
export function ActionReply(): ReactNode {
  const reply = useActionData<DeskReply>();
  const { key } = useLocation();
  const submit = useSubmit();
  useHeldWork<FormData>("form", (form) =>
    submit(form, { method: "post", preventScrollReset: true }),
  );
  return (
    <div role="status" className="sticky top-2 z-10">
      {reply?.message && (
        <Notice key={key} tone={reply.ok ? "success" : "error"} className="mb-4 py-2.5">
          {reply.message}
        </Notice>
      )}
    </div>
  );
}

export const leadHref = (reference: string): string =>
  href("/staff/leads/:reference", { reference });
