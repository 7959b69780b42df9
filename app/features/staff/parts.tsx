import type { IconNode } from "lucide";
import type { ReactNode } from "react";
import { Form } from "react-router";
import { Icon } from "#app/ui/icon.tsx";
import type { DeliveryState } from "#domain/delivery/delivery.ts";
import type { Health } from "#domain/delivery/destination.ts";
import type { QuoteState } from "#domain/quotes/quote.ts";
import type { LeadStatus } from "#domain/staff/desk.ts";
import type { Intent } from "./desk-action.server.ts";
import { useIsPosting } from "./posting.ts";
import { useActor } from "./use-actor.ts";

const tones: Record<LeadStatus | DeliveryState | Health | QuoteState | "expired", string> = {
  issued: "",
  accepted: "bg-go-100 text-go-700",
  expired: "bg-sun-300",
  replaced: "bg-sand-100",
  withdrawn: "bg-sand-100",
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
  capped: "bg-sun-300",
  failing: "bg-rescue-600 text-white",
  paused: "bg-sun-300",
  gone: "bg-rescue-600 text-white",
  unset: "bg-sand-100",
  unused: "bg-sand-100",
};

export function StatusTag({ status }: { status: keyof typeof tones }): ReactNode {
  return <span className={`tag flex-none capitalize ${tones[status]}`}>{status}</span>;
}

export function Panel({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="panel p-4 sm:p-5">
      <div className="mb-3 flex items-center justify-between gap-3">
        <h2 className="text-lg">{title}</h2>
        {action}
      </div>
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
  const isBusy = useIsPosting();
  return (
    <Form
      method="post"
      preventScrollReset
      className={className}
      onSubmit={(event) => isBusy && event.preventDefault()}
    >
      <HiddenFields fields={{ intent, ...fields }} />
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

export function HiddenInputs({ values }: { values: URLSearchParams }): ReactNode {
  return [...values].map(([name, value]) => (
    <input key={name + value} type="hidden" name={name} value={value} />
  ));
}

/** Every form that posts to the desk has this, since it also says whose work the form is. */
export function HiddenFields({ fields }: { fields: Record<string, string> }): ReactNode {
  return <HiddenInputs values={new URLSearchParams({ ...fields, author: useActor().id })} />;
}

export function EmptyState({ icon, children }: { icon: IconNode; children: ReactNode }): ReactNode {
  return (
    <div className="panel muted flex flex-col items-center gap-3 px-6 py-12 text-center text-base">
      <Icon of={icon} size={36} className="text-aqua-500" />
      {children}
    </div>
  );
}
