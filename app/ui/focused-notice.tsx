import { useEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { Notice } from "./notice.tsx";

type Props = { tone: ComponentProps<typeof Notice>["tone"]; title: string; children?: ReactNode };

/** The outcome of a submit. It takes the focus when it appears, with scripts or without. */
export function FocusedNotice({ tone, title, children }: Props): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus(), []);
  return (
    <Notice
      ref={ref}
      tone={tone}
      tabIndex={-1}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- the only way to move focus without scripts
      autoFocus
      role={tone === "success" ? "status" : "alert"}
      className="mb-6"
    >
      <h2 className="text-lg">{title}</h2>
      {children && <div className="mt-1">{children}</div>}
    </Notice>
  );
}
