import { BadgeCheck, Clock, Gift, Ticket, TrendingUp, Users } from "lucide-react";
import type { ReactNode } from "react";
import { claims } from "#content/claims.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { offerTerms, ticketPrice } from "./offer-terms.ts";
import type { Offer } from "./use-offer.ts";

export function ProgramSummary({ offer }: { offer: Offer }): ReactNode {
  const perClass = offer.income.find(({ tickets }) => tickets === 10)?.cents;
  const tiles = [
    { Icon: Gift, title: "Free Certification", text: offerTerms(offer) },
    {
      Icon: Clock,
      title: "Quick and Flexible",
      text: `Study when it suits you, and be certified in as little as ${claims.daysToCertify} days.`,
    },
    {
      Icon: BadgeCheck,
      title: "Fully Accredited",
      text: `Valid in all ${claims.states} states, the US territories and ${claims.countries}+ countries.`,
    },
    { Icon: Users, title: "Covers All Ages", text: "Teach care for adults, children and infants." },
    {
      Icon: Ticket,
      title: "Ongoing Savings",
      text: `Go on certifying people at ${offer.isPriced ? `${ticketPrice(offer)} each` : "the same price"}.`,
    },
    {
      Icon: TrendingUp,
      title: "Extra Income",
      text: `Paid classes can bring in ${perClass ? `${formatMoney(perClass)}–${formatMoney(2 * perClass)}+` : "more"} a month, before your other costs.`,
    },
  ];
  return (
    <section className="bg-aqua-100 py-12 sm:py-16 print:bg-white">
      <div className="wrap">
        <h2 className="text-section">Program Summary</h2>
        <ul className="mt-8 grid gap-x-10 gap-y-8 sm:grid-cols-2 lg:grid-cols-3">
          {tiles.map(({ Icon, title, text }) => (
            <li key={title} className="flex items-start gap-4">
              <span className="rounded-full bg-white p-3 text-aqua-700">
                <Icon />
              </span>
              <div>
                <h3 className="text-xl">{title}</h3>
                <p className="muted mt-1">{text}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
