import { ChevronDown } from "lucide";
import type { ComponentProps, ReactNode } from "react";
import { Icon } from "./icon.tsx";

type Props = Omit<ComponentProps<"details">, "title" | "className"> & { title: ReactNode };

/** Items that share a `name` open one at a time. */
export function AccordionItem({ title, children, ...details }: Props): ReactNode {
  return (
    <details {...details} className="group/item border-b border-sand-200 last:border-b-0">
      <summary className="flex list-none items-center justify-between gap-4 py-4 font-display text-lg leading-snug font-bold hover:text-aqua-700">
        {title}
        <Icon
          of={ChevronDown}
          className="text-aqua-700 transition-transform group-open/item:rotate-180 print:hidden"
        />
      </summary>
      <div className="pb-6">{children}</div>
    </details>
  );
}
