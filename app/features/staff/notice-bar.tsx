import { Check, CircleAlert, LoaderCircle, X } from "lucide";
import { useState, type ReactNode } from "react";
import { useActionData, useSubmit } from "react-router";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Icon } from "#app/ui/icon.tsx";
import type { DeskReply } from "./desk-action.server.ts";
import { useHeldWork } from "./held-work.ts";
import { ActionButton } from "./parts.tsx";

const tones = {
  saved: { icon: Check, colours: "*:first:text-aqua-300" },
  saving: { icon: LoaderCircle, colours: "*:first:animate-spin" },
  refused: { icon: CircleAlert, colours: "bg-rescue-700" },
};

type BarProps = {
  tone: keyof typeof tones;
  action?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
};

export function NoticeBar({ tone, action, onDismiss, children }: BarProps): ReactNode {
  const { icon, colours } = tones[tone];
  return (
    <div
      className={`on-navy pointer-events-auto flex min-h-14 items-center gap-3 rounded-xl border border-white/30 py-1.5 pr-1.5 pl-4 leading-snug shadow-lift ${colours}`}
    >
      <Icon of={icon} size={18} />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {action}
      {onDismiss && (
        <button
          type="button"
          aria-label="Close"
          onClick={onDismiss}
          className="rounded-full p-2.5 hover:bg-white/20"
        >
          <Icon of={X} size={18} />
        </button>
      )}
    </div>
  );
}

/** Lies over the foot of the screen, so that a notice never moves the page. */
export function NoticeTray({
  role = "status",
  children,
}: {
  role?: "status" | "alert";
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role={role}
      className="pointer-events-none fixed inset-x-0 bottom-0 z-30 mx-auto grid max-h-dvh max-w-lg grid-cols-1 gap-2 overflow-y-auto p-3"
    >
      {children}
    </div>
  );
}

/** The reply to a form that was posted to this page. A page that has an action shows one. */
export function ActionReply(): ReactNode {
  const reply = useActionData<DeskReply>();
  const [dismissed, setDismissed] = useState<DeskReply>();
  // The answers' form and the edition's form list their errors in a summary of their own.
  const hasSummary = reply?.ok === false && reply.errors && (reply.shown || reply.entered);
  const hydrated = useHydrated();
  const submit = useSubmit();
  useHeldWork<FormData>("form", (form) =>
    submit(form, { method: "post", preventScrollReset: true }),
  );
  return (
    <NoticeTray>
      {reply?.message && !hasSummary && reply !== dismissed && (
        <NoticeBar
          tone={reply.ok ? "saved" : "refused"}
          onDismiss={hydrated ? () => setDismissed(reply) : undefined}
          action={
            reply.undo && (
              <ActionButton intent="undo" fields={reply.undo}>
                Undo
              </ActionButton>
            )
          }
        >
          {reply.message}
        </NoticeBar>
      )}
    </NoticeTray>
  );
}
