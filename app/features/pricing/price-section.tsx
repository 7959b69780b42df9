import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { TableCard } from "#app/ui/table-card.tsx";
import type { PriceGroup } from "#domain/pricing/price-book.ts";

export const pricesId = "prices";

type Props = {
  programs: ReactNode;
  /** Whether the visitor asked about a program, which puts them above the tables on a phone. */
  programsFirst: boolean;
  /** Whether arriving at the page scrolls to the prices. */
  isScrolledTo?: boolean;
  className?: string;
  children: ReactNode;
};

/** The price tables, with the discount programs beside them on a wide screen. */
export function PriceSection({
  programs,
  programsFirst,
  isScrolledTo = false,
  className = "",
  children,
}: Props): ReactNode {
  const catalogue = useCatalogue();
  const aside = <div className="shrink-0 xl:order-last xl:w-80 print:order-last">{programs}</div>;
  return (
    <div
      id={pricesId}
      tabIndex={-1}
      className={`wrap pt-4 pb-14 outline-none sm:pt-8 print:py-0 ${className}`}
    >
      {isScrolledTo && <scroll-to data-target={pricesId} />}
      <nav aria-label="Price tables" className="mb-6 flex flex-wrap gap-2 print:hidden">
        {Object.entries(catalogue.courseGroups).map(([id, { shortTitle }]) => (
          <a
            key={id}
            href={`#${id}-prices`}
            className="button button-small border-navy-200 bg-white"
          >
            {shortTitle}
          </a>
        ))}
      </nav>
      <div className="flex flex-col gap-8 xl:flex-row xl:items-start">
        {programsFirst && aside}
        <div className="min-w-0 flex-1 space-y-10 print:space-y-5">{children}</div>
        {!programsFirst && aside}
      </div>
    </div>
  );
}

type TableProps = { group: PriceGroup; caption: string; hint?: ReactNode; children: ReactNode };

export function PriceTable({ group, caption, hint, children }: TableProps): ReactNode {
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
