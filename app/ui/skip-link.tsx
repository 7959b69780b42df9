import type { ReactNode } from "react";

export function SkipLink(): ReactNode {
  return (
    <a href="#main" className="button absolute top-3 left-3 z-50 bg-sun-300 not-focus:sr-only">
      Skip to content
    </a>
  );
}
