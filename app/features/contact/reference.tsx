import type { ReactNode } from "react";

export function YourReference({ reference }: { reference: string }): ReactNode {
  return (
    <>
      Your reference is{" "}
      <strong translate="no" className="whitespace-nowrap tabular-nums">
        {reference}
      </strong>
      .
    </>
  );
}
