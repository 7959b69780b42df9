import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import type { PriceRow } from "#content/prices.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatMoney, formatPrice } from "#domain/pricing/money.ts";
import type { PricingOption } from "#domain/pricing/options.ts";
import { priceGroups } from "#domain/pricing/price-book.ts";
import { priceTiers, type TieredWay } from "#domain/pricing/ways-to-buy.ts";
import { PriceTable } from "./price-section.tsx";

type Props = { way: TieredWay; options: PricingOption[] };

const captions = {
  onsite: "price per candidate, by quantity",
  tickets: "price per ticket, by quantity",
};

function TierRow({ row, way, options }: Props & { row: PriceRow }): ReactNode {
  const prices = row[way];
  const isCheaperAlone = way === "onsite" && (row.onsite?.[0] ?? 0) > (row.individual ?? Infinity);
  const notes = [
    row.note,
    isCheaperAlone && `${formatPrice(row.individual)} when booked individually`,
  ].filter((note) => typeof note === "string");
  return (
    <tr>
      <th scope="row">
        {row.name}
        {notes.map((note) => (
          <small key={note} className="muted block text-xs font-normal">
            {note}
          </small>
        ))}
      </th>
      {prices?.map((cents, tier) => (
        <td key={tier} data-label={priceTiers[tier]?.label} className="tier">
          {cents === null ? (
            <span className="whitespace-normal">Contact us</span>
          ) : (
            formatMoney(cents)
          )}
        </td>
      )) ?? (
        <td colSpan={priceTiers.length} className="md:text-center">
          <a
            href={registerHref({ type: "employer", way, course: row.id, options })}
            className="link"
          >
            Contact us
          </a>
        </td>
      )}
    </tr>
  );
}

function Tables({ way, options }: Props): ReactNode {
  const hint = (
    <p className="muted -mt-2 mb-3 break-after-avoid text-sm first-letter:uppercase">
      {captions[way]}
    </p>
  );
  return priceGroups(useCatalogue()).map((group) => (
    <PriceTable key={group.id} group={group} caption={captions[way]} hint={hint}>
      <thead>
        <tr>
          <th scope="col" className="w-full">
            Course
          </th>
          {priceTiers.map(({ label }) => (
            <th key={label} scope="col" className="tier">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {group.rows.map((row) => (
          <TierRow key={row.id} row={row} way={way} options={options} />
        ))}
      </tbody>
    </PriceTable>
  ));
}

export function TierTables(props: Props): ReactNode {
  return (
    <div className="space-y-10 print:space-y-5">
      <Tables {...props} />
    </div>
  );
}
