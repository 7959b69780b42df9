import { useState, type ReactNode } from "react";
import { Panel } from "#app/features/staff/parts.tsx";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { instructorOffers } from "#content/instructor-offers.ts";
import { figuresOfOffer, linkKey, offerFigures, offerKey } from "#domain/edition/entries.ts";
import type { EditionForm } from "#domain/edition/review.ts";
import { EditionEditor } from "./edition-editor.tsx";
import { PriceGrid } from "./price-grid.tsx";
import { RowTools } from "./row-tools.tsx";
import type { Draft } from "./use-draft.ts";
import { ValueBox } from "./value-box.tsx";

function Table({ draft }: { draft: Draft }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  return (
    <section aria-label="Price table" className="panel">
      <RowTools draft={draft} ticked={ticked} setTicked={setTicked} />
      <PriceGrid draft={draft} ticked={ticked} setTicked={setTicked} />
    </section>
  );
}

function Offers({ draft }: { draft: Draft }): ReactNode {
  return (
    <Panel title="The instructor offers">
      <p className="muted -mt-2 mb-3">
        These have terms of their own, and do not follow the table. Their income examples follow the
        ticket price.
      </p>
      <div className="grid grid-cols-1 gap-x-8 gap-y-3 md:grid-cols-3">
        {instructorOffers.map((offer) => (
          <fieldset key={offer.id} className="min-w-0">
            <legend className="eyebrow mb-2 md:min-h-11">{offer.title}</legend>
            {figuresOfOffer(offer).map((figure) => (
              <ValueBox
                key={figure}
                draft={draft}
                name={offerKey(offer.id, figure)}
                label={offerFigures[figure].label}
                inputMode="decimal"
              />
            ))}
          </fieldset>
        ))}
      </div>
    </Panel>
  );
}

function PaymentLinks({ draft }: { draft: Draft }): ReactNode {
  const catalogue = useCatalogue();
  const count = catalogue.rows.filter(({ id }) => draft.controlOf(linkKey(id)).text).length;
  return (
    <Panel title="Payment links">
      <p className="muted -mt-2">
        A Stripe Payment Link, or any https address, that charges one seat at the individual price.
        A visitor who asks for just that is offered Pay Now.
      </p>
      <details>
        <summary className="link w-fit py-2">{`Show the links (${count} set)`}</summary>
        <div className="grid grid-cols-1 gap-x-6 md:grid-cols-2">
          {catalogue.rows.map(({ id, name }) => (
            <ValueBox
              key={id}
              draft={draft}
              name={linkKey(id)}
              label={name}
              aria-label={draft.controlOf(linkKey(id)).label}
              inputMode="url"
            />
          ))}
        </div>
      </details>
    </Panel>
  );
}

export function PricesPage({ edition }: { edition: EditionForm }): ReactNode {
  return (
    <EditionEditor
      title="Prices"
      edition={edition}
      intro="In dollars, for each person. A blank shows as “Contact us”. Enter moves down, and you can paste a block from a spreadsheet."
    >
      {(draft) => (
        <>
          <Table draft={draft} />
          <Offers draft={draft} />
          <PaymentLinks draft={draft} />
        </>
      )}
    </EditionEditor>
  );
}
