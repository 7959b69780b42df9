import type { ReactNode } from "react";

type Props = { items: readonly string[]; className?: string };

export function Ticks({ items, className = "" }: Props): ReactNode {
  return (
    <ul className={`ticks ${className}`}>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
