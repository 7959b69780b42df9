import type { ReactNode } from "react";
import { Wave } from "./wave.tsx";

type Props = { title: string; text: ReactNode; children: ReactNode };

/** A band of water that ends a page with its next step. */
export function ClosingCall({ title, text, children }: Props): ReactNode {
  return (
    <section className="print:hidden">
      <Wave className="text-aqua-200" />
      <div className="bg-aqua-200">
        <div className="wrap flex flex-col gap-6 py-12 sm:py-16 lg:flex-row lg:items-center lg:justify-between">
          <div>
            <h2 className="text-section">{title}</h2>
            <p className="mt-3 max-w-2xl text-lg">{text}</p>
          </div>
          <div className="flex flex-wrap gap-3 max-sm:*:grow lg:shrink-0">{children}</div>
        </div>
      </div>
    </section>
  );
}
