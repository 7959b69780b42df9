import type { ReactNode } from "react";
import { TableCard } from "#app/ui/table-card.tsx";
import type { PriceGroup } from "#domain/pricing/price-groups.ts";

type Props = { group: PriceGroup; caption: string; hint?: ReactNode; children: ReactNode };

export function PriceTable({ group, caption, hint, children }: Props): ReactNode {
  return (
    <div id={`${group.id}-prices`} className="break-inside-avoid">
      <h2 className="mb-3 break-after-avoid text-2xl print:text-lg">{group.title}</h2>
      {hint}
      <TableCard label={group.title}>
        <table>
          <caption className="sr-only">{`${group.title}: ${caption}`}</caption>
          {children}
        </table>
      </TableCard>
    </div>
  );
}
