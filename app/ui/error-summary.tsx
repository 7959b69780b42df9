import type { MouseEvent, ReactNode } from "react";
import { FocusedNotice } from "./notice.tsx";

function focusField(event: MouseEvent, id: string): void {
  const field = document.getElementById(id);
  if (!field) return;
  event.preventDefault();
  field.closest("details")?.setAttribute("open", "");
  field.focus({ preventScroll: true });
  // Centred, so that its label and its error are in view too.
  field.scrollIntoView({ block: "center" });
}

type Props = {
  errors: Record<string, string>;
  tone?: "error" | "warning";
  title?: string;
  children?: ReactNode;
};

/** `errors` maps each control's id to its message. */
export function ErrorSummary({
  errors,
  tone = "error",
  title = "There is a problem",
  children,
}: Props): ReactNode {
  return (
    <FocusedNotice tone={tone} title={title}>
      <ul>
        {Object.entries(errors).map(([id, message]) => (
          <li key={id}>
            <a
              href={`#${id}`}
              onClick={(event) => focusField(event, id)}
              className={`link inline-block py-0.5 wrap-anywhere ${tone === "error" ? "text-rescue-700" : ""}`}
            >
              {message}
            </a>
          </li>
        ))}
      </ul>
      {children}
    </FocusedNotice>
  );
}
