import type { ReactNode } from "react";

type Props = { title: string; intro?: ReactNode; tinted?: boolean; children: ReactNode };

/** A section whose heading stands beside its content on wide screens. */
export function SplitSection({ title, intro, tinted, children }: Props): ReactNode {
  const section = (
    <section className="wrap my-12 grid gap-x-14 gap-y-6 sm:my-20 lg:grid-cols-3">
      <div className="min-w-0">
        <h2 className="text-section">{title}</h2>
        {intro && <div className="muted mt-4">{intro}</div>}
      </div>
      <div className="min-w-0 lg:col-span-2">{children}</div>
    </section>
  );
  return tinted ? <div className="flow-root bg-aqua-100 print:bg-white">{section}</div> : section;
}
