import { useState, type ReactNode } from "react";
import { useActionData } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { Notice } from "#app/ui/notice.tsx";

const bringIntoView = (element: Element | null): void =>
  void element?.scrollIntoView({ block: "nearest" });

function CopyButton({ text }: { text: string }): ReactNode {
  const [label, setLabel] = useState("Copy");
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setLabel("Copied"),
      () => setLabel("Select it, and copy it by hand"),
    );
  return (
    <button
      ref={bringIntoView}
      type="button"
      onClick={copy}
      className="button button-small bg-white"
    >
      {label}
    </button>
  );
}

/** The link or token that was just made at this place on the page. */
export function IssuedSecret({ place }: { place: string }): ReactNode {
  // Coming back to the tab refreshes the page and ends the reply, but the secret cannot be shown again.
  const reply = useActionData<DeskReply>();
  const [lastReply, setLastReply] = useState(reply);
  if (reply?.ok && reply !== lastReply) setLastReply(reply);
  const issued = lastReply?.issued;
  return (
    <div role="status">
      {issued?.place === place && (
        <Notice tone="success" className="mt-3">
          <p className="wrap-anywhere">{issued.advice}</p>
          <code className="my-3 block rounded-lg bg-white p-3 text-xs wrap-anywhere select-all">
            {issued.secret}
          </code>
          <CopyButton key={issued.secret} text={issued.secret} />
        </Notice>
      )}
    </div>
  );
}
