import { MessageCircle, Phone } from "lucide";
import type { ReactNode } from "react";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { PageHero } from "#app/ui/page-hero.tsx";
import { chatHours } from "#content/business.ts";

const steps = [
  ["Tell us what you need", "One short form, with nothing to pay."],
  ["Pick a time to talk", "We go over your course, dates and price with you."],
  ["Start online", "Once you have registered and paid, your login arrives by e-mail."],
];

function NextSteps({ current }: { current: number }): ReactNode {
  const { phone } = useSite();
  return (
    <div className="rounded-2xl bg-aqua-100 p-6 lg:sticky lg:top-6">
      <h2 className="text-xl">What happens next</h2>
      <ol className="mt-5">
        {steps.map(([title, text], index) => (
          <li
            key={title}
            aria-current={index === current ? "step" : undefined}
            className="relative ml-4 border-l-2 border-dotted border-aqua-500 pb-6 pl-7 last:border-transparent last:pb-0"
          >
            <span
              aria-hidden
              className={`absolute -top-0.5 -left-4.25 grid size-8 place-items-center rounded-full font-display font-bold ${index <= current ? "bg-navy-900 text-white" : "bg-white"}`}
            >
              {index + 1}
            </span>
            <p className="font-semibold">{title}</p>
            <p className="muted text-sm">{text}</p>
          </li>
        ))}
      </ol>
      {phone && (
        <p className="mt-6 border-t border-aqua-300 pt-5 text-sm">
          Rather talk now? <PhoneLink className="link whitespace-nowrap" />
        </p>
      )}
    </div>
  );
}

export function ContactLayout({
  title,
  step,
  children,
}: {
  title: string;
  step: number;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <PageHero title={title}>
        <ul className="muted -mt-3 flex flex-wrap gap-x-8 gap-y-2">
          <li className="flex gap-2">
            <Icon of={MessageCircle} size={18} className="mt-1 text-aqua-300" />
            {`Chat team: ${chatHours}`}
          </li>
          <li className="flex gap-2">
            <Icon of={Phone} size={18} className="mt-1 text-aqua-300" />
            {`Phone team: ${useSite().hoursInWords}`}
          </li>
        </ul>
      </PageHero>
      <div className="wrap grid items-start gap-8 pt-6 pb-16 sm:pt-10 lg:grid-cols-[minmax(0,1fr)_20rem]">
        {children}
        <NextSteps current={step} />
      </div>
    </>
  );
}
