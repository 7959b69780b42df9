import type { ReactNode } from "react";
import type { LeadFile } from "#domain/staff/desk.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { Panel } from "./parts.tsx";
export function Corrections({ corrections }: LeadFile): ReactNode {
  if (corrections.length === 0) return null;
  return (
    <Panel title="Corrected by the visitor">
      <ol className="grid gap-3">
        {corrections.map(({ id, at, earlier }) => (
          <li key={id} className="border-l-2 border-sun-300 pl-3">
            <p className="muted text-xs">{formatOfficeTime(at)}</p>
            {earlier.map(({ label, value }) => (
              <p key={label} className="wrap-anywhere whitespace-pre-wrap">
                <span className="muted">{`${label} was `}</span>
                {value || "blank"}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
