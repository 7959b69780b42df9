import type { ReactNode } from "react";

type Props = { label: string; className?: string; children: ReactNode };

/** Styles the `<table>` inside it, and lets it scroll sideways behind its pinned first column. */
export function TableScroller({ label, className = "", children }: Props): ReactNode {
  return (
    <section aria-label={label} tabIndex={0} className={`card table-scroller ${className}`}>
      {children}
    </section>
  );
}
