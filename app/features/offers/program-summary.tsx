import { BadgeCheck, Clock, Gift, Ticket, TrendingUp, Users } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "#app/ui/icon.tsx";
import { claims } from "#content/claims.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { termsOf, ticketPrice, type Offer } from "./offer-terms.ts";

export function ProgramSummary({ offer }: { offer: Offer }): ReactNode {
  const perClass = offer.income.find(({ tickets }) => tickets === 10)?.cents;
  const tiles = [
    { icon: Gift, title: "Free Certification", text: termsOf(offer) },
    {
      icon: Clock,
      title: "Quick and Flexible",
      text: `Study when it suits you, and be certified in as little as ${claims.daysToCertify} days.`,
    },
    {
      icon: BadgeCheck,
      title: "Fully Accredited",
      text: `Valid in all ${claims.states} states, the US territories and ${claims.countries}+ countries.`,
    },
    { icon: Users, title: "Covers All Ages", text: "Teach care for adults, children and infants." },
    {
      icon: Ticket,
      title: "Ongoing Savings",
      text: `Go on certifying people at ${offer.isPriced ? `${ticketPrice(offer)} each` : "the same price"}.`,
    },
    {
      icon: TrendingUp,
      title: "Extra Income",
      text: `Paid classes can bring in ${perClass ? `${formatMoney(perClass)}–${formatMoney(2 * perClass)}+` : "more"} a month, before your other costs.`,
    },
  ];
  return (
    <section className="bg-aqua-100 py-12 sm:py-16 print:bg-white">
      <div className="wrap">
        <h2 className="text-section">Program Summary</h2>
        <ul className="mt-8 grid gap-x-10 gap-y-8 sm:grid-cols-2 lg:grid-cols-3">
          {tiles.map(({ icon, title, text }) => (
            <li key={title} className="flex items-start gap-4">
              <span className="rounded-full bg-white p-3 text-aqua-700">
                <Icon of={icon} />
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
