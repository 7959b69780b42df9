import type { ReactNode } from "react";
import { useCatalogue, useCurriculum } from "#app/shell/use-edition.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import type { PricingOption } from "#domain/pricing/options.ts";
import { priceGroups } from "#domain/pricing/price-book.ts";
import { PriceTable } from "./price-section.tsx";

export function IndividualTables({ options }: { options: PricingOption[] }): ReactNode {
  const { rowDescriptions } = useCurriculum();
  return priceGroups(useCatalogue()).map((group) => (
    <PriceTable key={group.id} group={group} caption="price per person">
      <thead>
        <tr>
          <th scope="col">Course</th>
          <th scope="col" className="text-right">
            Price
          </th>
        </tr>
      </thead>
      <tbody>
        {group.rows.map(({ id, name, note, individual }) => (
          <tr key={id}>
            <th scope="row" className="w-full">
              {name}
              <small className="muted block text-sm font-normal">
                {rowDescriptions[id]}
                {note && <span className="block text-aqua-700">{note}</span>}
              </small>
            </th>
            <td>
              <div className="flex items-end justify-end gap-x-5 max-sm:flex-col sm:items-center">
                <strong className="text-lg whitespace-nowrap print:text-sm">
                  {formatPrice(individual)}
                </strong>
                <a
                  href={registerHref({ type: "individual", course: id, options })}
                  aria-label={`Register for ${name}`}
                  className="link py-1 text-sm print:hidden"
                >
                  Register
                </a>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </PriceTable>
  ));
}
