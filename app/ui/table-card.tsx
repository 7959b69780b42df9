import type { ReactNode } from "react";
/** Styles the `<table>` inside it. On a narrow screen each row stacks, and each cell shows its `data-label`. */
export function TableCard({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={label} className="card table-card">
      {children}
    </section>
  );
}
