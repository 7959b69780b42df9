import type { ReactNode } from "react";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useCatalogue, useCurriculum } from "#app/shell/use-edition.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { Ticks } from "#app/ui/ticks.tsx";
import type { Category } from "#content/categories.ts";
import { claims } from "#content/claims.ts";
import { tierMinimums } from "#content/price-tiers.ts";
import { coursesIn, type Catalogue, type Curriculum } from "#domain/catalogue/catalogue.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";

/** Empty where too few prices are published to say. */
function groupDiscount(curriculum: Curriculum, catalogue: Catalogue, category: Category): string {
  const ladders = coursesIn(curriculum, category).map(
    ({ priceId }) => findPriceRow(catalogue, priceId)?.onsite ?? [],
  );
  const from = tierMinimums.find((_, tier) =>
    ladders.some((ladder) => (ladder[tier] ?? Infinity) < (ladder[0] ?? 0)),
  );
  if (from) return `Yes, for ${from} or more participants in the same course.`;
  return ladders.every((ladder) => new Set(ladder).size === 1)
    ? "No. The price is the same for each participant, whatever the size of the group."
    : "";
}

export function CategoryAdvice({ category }: { category: Category }): ReactNode {
  const curriculum = useCurriculum();
  const catalogue = useCatalogue();
  if (!category.reasons) return null;
  const hasTerms = coursesIn(curriculum, category).every(({ validMonths }) => validMonths);
  const recognition = `Recognized in all ${claims.states} states and ${claims.countries} countries`;
  return (
    <div className="wrap my-12 grid grid-cols-1 items-start gap-x-14 gap-y-10 sm:my-16 lg:grid-cols-2">
      <section className="on-navy rounded-2xl p-6 sm:p-10">
        <h2 className="text-2xl">{`Why Choose Our ${category.name} Programs?`}</h2>
        <Ticks items={[...category.reasons, recognition]} className="mt-5" />
      </section>
      <section>
        <h2 className="mb-2 text-2xl">Frequently Asked Questions</h2>
        <AccordionItem title="How long is the certification valid?" open>
          {hasTerms
            ? "Most of our certifications are valid for 2 years. Each course page here gives its own term."
            : "Most of our certifications are valid for 2 years. Please confirm the term of this one with us."}
        </AccordionItem>
        <AccordionItem title="Are there prerequisites?">
          They vary by course. Each course page shows those that we publish; please confirm any
          others with us.
        </AccordionItem>
        <AccordionItem title="Is there a group discount?">
          {groupDiscount(curriculum, catalogue, category)} Talk to us about your group:{" "}
          <PhoneLink />.
        </AccordionItem>
      </section>
    </div>
  );
}
