import { ArrowLeft } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";

export function BackLink({
  to,
  children = "Back to Options",
}: {
  to: string;
  children?: string;
}): ReactNode {
  return (
    <a href={to} className="link inline-flex items-center gap-1.5 text-sm print:hidden">
      <Icon of={ArrowLeft} size={16} />
      {children}
    </a>
  );
}
