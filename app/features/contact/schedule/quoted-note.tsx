import type { ReactNode } from "react";

export function QuotedNote(): ReactNode {
  return (
    <p className="mt-3 rounded-lg bg-aqua-50 p-3 font-semibold">
      We have since made you a quote. Its total takes the place of this estimate.
    </p>
  );
}
