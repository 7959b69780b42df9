import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./link.tsx";

export function BackLink({
  to,
  children = "Back to Options",
}: {
  to: string;
  children?: string;
}): ReactNode {
  return (
    <Link to={to} className="link inline-flex items-center gap-1.5 text-sm print:hidden">
      <ArrowLeft size={16} />
      {children}
    </Link>
  );
}
