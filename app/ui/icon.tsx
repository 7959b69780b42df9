import type { IconNode } from "lucide";
import { createElement, type ReactNode } from "react";

type Props = { of: IconNode; size?: number; className?: string };

/** One of Lucide's drawings. It is only a decoration: the control around it carries the name. */
export function Icon({ of: shapes, size = 24, className = "" }: Props): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24" width={size} height={size} className={`icon ${className}`}>
      {shapes.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
