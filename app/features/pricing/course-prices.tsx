import type { ReactNode } from "react";
import { href } from "react-router";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { tierMinimums } from "#content/price-tiers.ts";
import { classFeeNote } from "#content/training.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { topTierMinimum, unitPrice, waysToBuy, wayTitles } from "#domain/pricing/ways-to-buy.ts";
/** What the course that the visitor came from costs, each way that it can be bought. */
export function CoursePrices({ rowIds }: { rowIds: string[] }): ReactNode {
  const rows = useCatalogue().rows.filter(({ id }) => rowIds.includes(id));
  if (rows.length === 0) return null;
  return (
    <section aria-label="Your course" className="wrap grid gap-4 pt-6 sm:pt-10">
      {rows.map((row) => (
        <div key={row.id} className="card border-aqua-200 bg-aqua-50 p-5 sm:p-7">
          <h2 className="text-2xl">{row.name}</h2>
          <dl className="mt-4 grid gap-4 sm:grid-cols-3">
            {waysToBuy.map((way) => {
              const [lowest, highest] = [
                unitPrice(row, way, topTierMinimum),
                unitPrice(row, way, 1),
              ];
              return (
                <div key={way} className="border-l-2 border-aqua-300 pl-3">
                  <dt className="muted text-sm">{wayTitles[way]}</dt>
                  <dd className="font-display text-2xl font-bold">{formatPrice(highest)}</dd>
                  {lowest !== null && lowest < (highest ?? 0) && (
                    <dd className="text-sm">{`Down to ${formatPrice(lowest)} at ${topTierMinimum} or more`}</dd>
                  )}
                </div>
              );
            })}
          </dl>
          <div className="mt-5 flex flex-wrap items-center gap-3 max-sm:*:grow">
            <a
              href={registerHref({ type: "individual", course: row.id })}
              className={`button ${rows.length > 1 ? "button-solid" : "button-main"}`}
            >
              Register Now
            </a>
            <a href={`${href("/quote")}?${row.id}=${tierMinimums[1]}`} className="button">
              Get a Group Quote
            </a>
            <p className="muted text-sm">{`Prices are per person. ${classFeeNote}`}</p>
          </div>
        </div>
      ))}
    </section>
  );
}
