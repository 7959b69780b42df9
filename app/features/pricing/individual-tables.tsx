import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatMoney } from "#app/domain/money.ts";
import { priceGroups } from "#app/domain/price-groups.ts";
import type { PricingOption } from "#app/domain/pricing-options.ts";
import { registerHref } from "#app/domain/register-link.ts";
import { priceDescriptions } from "#content/price-descriptions.ts";
import { priceNotes } from "#content/price-notes.ts";
import { PriceTable } from "./price-table.tsx";

export function IndividualTables({ options }: { options: PricingOption[] }): ReactNode {
  return priceGroups.map((group) => (
    <PriceTable key={group.id} group={group} caption="price per person">
      <thead>
        <tr>
          <th scope="col" className="border-r-0">
            Course
          </th>
          <th scope="col" className="text-right">
            Price
          </th>
        </tr>
      </thead>
      <tbody>
        {group.rows.map(({ id, name, individual }) => (
          <tr key={id}>
            <th scope="row" className="w-full border-r-0">
              {name}
              <small className="muted block text-sm font-normal">
                {priceDescriptions[id]}
                {priceNotes[id] && <span className="block text-aqua-700">{priceNotes[id]}</span>}
              </small>
            </th>
            <td>
              <div className="flex items-end justify-end gap-x-5 max-sm:flex-col sm:items-center">
                <strong className="text-lg print:text-sm">{formatMoney(individual)}</strong>
                <Link
                  to={registerHref({ type: "individual", course: id, options })}
                  aria-label={`Register for ${name}`}
                  className="link py-1 text-sm print:hidden"
                >
                  Register
                </Link>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </PriceTable>
  ));
}
