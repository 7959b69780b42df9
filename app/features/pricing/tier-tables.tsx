import { MoveHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { priceNotes } from "#content/price-notes.ts";
import type { PriceRow } from "#content/prices.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import type { PricingOption } from "#domain/pricing/options.ts";
import { type TieredRoute, priceGroups, priceTiers } from "#domain/pricing/price-book.ts";
import { PriceTable } from "./price-table.tsx";

type Props = { route: TieredRoute; options: PricingOption[] };

const captions = {
  onsite: "price per candidate, by quantity",
  tickets: "price per ticket, by quantity",
};

function TierRow({ row, route, options }: Props & { row: PriceRow }): ReactNode {
  const prices = row[route];
  const isCheaperAlone = route === "onsite" && row.onsite[0] > row.individual;
  const notes = [
    priceNotes[row.id],
    isCheaperAlone && `${formatMoney(row.individual)} when booked individually`,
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
        <td key={tier} data-tier={priceTiers[tier]?.label} className="tier">
          {formatMoney(cents)}
        </td>
      )) ?? (
        <td colSpan={priceTiers.length} className="sm:text-center">
          <Link
            to={registerHref({ type: "employer", route, course: row.id, options })}
            className="link"
          >
            Contact us
          </Link>
        </td>
      )}
    </tr>
  );
}

export function TierTables({ route, options }: Props): ReactNode {
  const hint = (
    <p className="muted -mt-2 mb-3 flex break-after-avoid items-center justify-between gap-4 text-sm">
      <span className="first-letter:uppercase">{captions[route]}</span>
      <span className="flex items-center gap-1 sm:hidden">
        <MoveHorizontal size={16} />
        Swipe
      </span>
    </p>
  );
  return priceGroups.map((group) => (
    <PriceTable key={group.id} group={group} caption={captions[route]} hint={hint}>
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
          <TierRow key={row.id} row={row} route={route} options={options} />
        ))}
      </tbody>
    </PriceTable>
  ));
}
