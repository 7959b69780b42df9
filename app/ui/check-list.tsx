import { Check } from "lucide-react";
import type { ReactNode } from "react";

export function CheckList({
  items,
  className = "",
}: {
  items: string[];
  className?: string;
}): ReactNode {
  return (
    <ul className={`grid gap-x-6 gap-y-2 leading-snug ${className}`}>
      {items.map((item) => (
        <li key={item} className="flex gap-2">
          <Check size={18} className="mt-0.5 text-aqua-500" />
          {item}
        </li>
      ))}
    </ul>
  );
}
