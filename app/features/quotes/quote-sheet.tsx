import { Fragment, type ReactNode } from "react";
import { formatMoney } from "#domain/pricing/money.ts";
import { wayTitles } from "#domain/pricing/ways-to-buy.ts";
import { programTitles, type QuoteDocument } from "#domain/quotes/quote.ts";
import { formatCalendarDate } from "#domain/time/format.ts";

function Block({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="min-w-0 wrap-anywhere">
      <h2 className="eyebrow mb-1 font-sans text-xs">{title}</h2>
      {children}
    </section>
  );
}

function Party({
  title,
  lines: [first, ...rest],
}: {
  title: string;
  lines: (string | null)[];
}): ReactNode {
  return (
    <Block title={title}>
      <p className="font-semibold">{first}</p>
      {rest.map((line, index) => line && <p key={index}>{line}</p>)}
    </Block>
  );
}

const amountCell = "py-2 pl-3 text-right sm:pl-6 print:pl-6 whitespace-nowrap print:py-1.5";
const wideOnly = "max-sm:not-print:hidden";

function Lines({ lines, way, listCents, savingCents, totalCents }: QuoteDocument): ReactNode {
  return (
    <div>
      <table className="w-full leading-snug tabular-nums">
        <caption className="eyebrow pb-1 text-left text-xs">{wayTitles[way]}</caption>
        <thead className="border-b-2 border-navy-900 text-xs">
          <tr>
            <th scope="col" className="w-full py-1.5 text-left">
              Item
            </th>
            {["Quantity", "List price", "Your price"].map((label) => (
              <th key={label} scope="col" className={`${amountCell} ${wideOnly}`}>
                {label}
              </th>
            ))}
            <th scope="col" className={amountCell}>
              Amount
            </th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <tr key={index} className="break-inside-avoid border-b border-sand-200 align-top">
              <th scope="row" className="py-2 text-left font-semibold wrap-anywhere print:py-1.5">
                {line.name}{" "}
                <span className="block font-normal sm:hidden print:hidden">
                  {`${line.quantity.toLocaleString("en-US")} at ${formatMoney(line.unitCents)}`}
                  {line.listCents !== null && line.program && (
                    <span className="muted">{` (list price ${formatMoney(line.listCents)})`}</span>
                  )}
                </span>{" "}
                {line.program && line.listCents !== null && (
                  <span className="block text-xs font-normal text-aqua-700">
                    {programTitles[line.program]}
                  </span>
                )}
              </th>
              <td className={`${amountCell} ${wideOnly}`}>
                {line.quantity.toLocaleString("en-US")}
              </td>
              <td className={`muted ${amountCell} ${wideOnly}`}>
                {line.listCents === null ? "–" : formatMoney(line.listCents)}
              </td>
              <td className={`${amountCell} ${wideOnly}`}>{formatMoney(line.unitCents)}</td>
              <td className={`font-semibold ${amountCell}`}>{formatMoney(line.totalCents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <dl className="mt-2 ml-auto grid max-w-72 break-inside-avoid grid-cols-[1fr_auto] items-baseline gap-x-4 tabular-nums *:even:text-right">
        {savingCents > 0 && (
          <>
            <dt className="muted">At list prices</dt>
            <dd>{formatMoney(listCents)}</dd>
            <dt className="muted">Your saving</dt>
            <dd className="text-aqua-700">{`−${formatMoney(savingCents)}`}</dd>
          </>
        )}
        <dt className="font-semibold">Total (USD)</dt>
        <dd className="font-display text-3xl font-bold">{formatMoney(totalCents)}</dd>
      </dl>
    </div>
  );
}

/** The quote as a business document. An ordinary order prints on one page. `children` go under the total. */
export function QuoteSheet({
  document,
  children,
}: {
  document: QuoteDocument;
  children: ReactNode;
}): ReactNode {
  const {
    number,
    issuedOn,
    expiresOn,
    replaces,
    seller,
    buyer,
    included,
    notIncluded,
    waysToPay,
    terms,
  } = document;
  const facts = {
    Number: number,
    Issued: formatCalendarDate(issuedOn),
    "Valid through": formatCalendarDate(expiresOn),
    ...(replaces && { Replaces: replaces }),
  };
  return (
    <article className="card overflow-hidden text-sm shadow-lift print:overflow-visible print:rounded-none print:border-0 print:shadow-none">
      <div className="lane-line [print-color-adjust:exact]" />
      <div className="grid grid-cols-1 gap-7 p-5 sm:p-10 print:gap-5 print:px-6 print:py-5">
        <header className="flex flex-wrap justify-between gap-x-8 gap-y-4">
          <div className="min-w-0 flex-1 basis-56">
            <p className="flex items-center gap-3 font-display text-lg leading-tight font-bold wrap-anywhere">
              {seller.logo && (
                <img
                  src={seller.logo.url}
                  alt=""
                  width={seller.logo.width}
                  height={40}
                  className="h-10 object-contain"
                />
              )}
              {seller.name}
            </p>
            <h1 className="mt-3 text-5xl">Quote</h1>
          </div>
          <dl className="grid grid-cols-[auto_auto] content-end gap-x-5 tabular-nums">
            {Object.entries(facts).map(([label, value]) => (
              <Fragment key={label}>
                <dt className="muted">{label}</dt>
                <dd className="font-semibold">{value}</dd>
              </Fragment>
            ))}
          </dl>
        </header>
        <div className="grid grid-cols-1 gap-5 leading-snug sm:grid-cols-2 print:grid-cols-2">
          <Party
            title="Prepared for"
            lines={[buyer.company, buyer.name, buyer.place, buyer.email, buyer.phone].filter(
              Boolean,
            )}
          />
          <Party title="From" lines={[seller.name, seller.address, seller.email, seller.phone]} />
        </div>
        <Lines {...document} />
        {children}
        <div className="grid break-inside-avoid grid-cols-1 gap-5 leading-snug sm:grid-cols-2 print:grid-cols-2 print:gap-y-3">
          {included && (
            <Block title="Included">{`${included}${seller.issuer ? ` Cards are issued by ${seller.issuer.replace(/\.$/, "")}.` : ""}`}</Block>
          )}
          {notIncluded && <Block title="Not included">{notIncluded}</Block>}
          <Block title="Ways to pay">{`${waysToPay.join(". ")}.`}</Block>
          {seller.purchasingLinks.length > 0 && (
            <Block title="For your purchasing office">
              {seller.purchasingLinks.map(({ label, url }) => (
                <p key={label}>
                  <a href={url} className="link inline-block py-1 print:py-0">
                    {label}
                  </a>{" "}
                  <span className="hidden text-xs print:inline">{url}</span>
                </p>
              ))}
            </Block>
          )}
        </div>
        <div className="break-inside-avoid border-t border-sand-200 pt-5 print:pt-3">
          <Block title="Terms">
            <p className="muted text-xs leading-snug">
              {terms.map(({ heading, text }) => (
                <Fragment key={heading}>
                  <strong className="font-semibold">{`${heading}. `}</strong>
                  {`${text} `}
                </Fragment>
              ))}
            </p>
          </Block>
        </div>
      </div>
    </article>
  );
}
