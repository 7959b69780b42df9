import { useState, type ReactNode } from "react";
import { useActionData } from "react-router";
import { CopyButton } from "#app/features/staff/copy-button.tsx";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { Notice } from "#app/ui/notice.tsx";

const bringIntoView = (element: Element | null): void =>
  void element?.scrollIntoView({ block: "nearest" });

/** The link or token that was just made at this place on the page. */
export function IssuedSecret({ place }: { place: string }): ReactNode {
  // Coming back to the tab clears the action's data. It is kept, since the server cannot give the secret again.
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
          <CopyButton ref={bringIntoView} key={issued.secret} text={issued.secret} />
        </Notice>
      )}
    </div>
  );
}
