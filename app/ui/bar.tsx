import type { ReactNode } from "react";

type Props = { value: number; max: number; colour: string; thin?: boolean };

/** Pictures an amount that is also written beside it. */
export function Bar({ value, max, colour, thin }: Props): ReactNode {
  return (
    <span aria-hidden className={`block rounded-full bg-navy-400/20 ${thin ? "h-1.5" : "h-3.5"}`}>
      <span
        className={`block h-full rounded-full transition-[width] duration-300 [print-color-adjust:exact] ${colour}`}
        style={{ width: `${value > 0 ? Math.max(2, Math.round((value / max) * 100)) : 0}%` }}
      />
    </span>
  );
}
