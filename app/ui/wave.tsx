import type { ReactNode } from "react";

const crests = `M0 24V12q30-12 60 0${"t60 0".repeat(47)}V24z`;

/** A water line in the current text colour, to end one band and begin the next. */
export function Wave({ className = "" }: { className?: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 2880 24"
      preserveAspectRatio="xMinYMid slice"
      className={`-mb-px h-6 w-full fill-current print:hidden ${className}`}
    >
      <path d={crests} />
    </svg>
  );
}
