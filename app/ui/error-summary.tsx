import type { MouseEvent, ReactNode } from "react";
import { FocusedNotice } from "./focused-notice.tsx";

function focusField(event: MouseEvent, id: string): void {
  const field = document.getElementById(id);
  if (!field) return;
  event.preventDefault();
  field.closest("details")?.setAttribute("open", "");
  field.focus({ preventScroll: true });
  // Centred, so that its label and its error are in view too.
  field.scrollIntoView({ block: "center" });
}

/** `errors` maps each control's id to its message. */
export function ErrorSummary({ errors }: { errors: Record<string, string> }): ReactNode {
  return (
    <FocusedNotice tone="error" title="There is a problem">
      <ul>
        {Object.entries(errors).map(([id, message]) => (
          <li key={id}>
            <a
              href={`#${id}`}
              onClick={(event) => focusField(event, id)}
              className="link inline-block py-0.5 text-rescue-700"
            >
              {message}
            </a>
          </li>
        ))}
      </ul>
    </FocusedNotice>
  );
}
