import { CalendarDays, MessageCircle, Phone } from "lucide";
import type { ReactNode } from "react";
import { href } from "react-router";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { chatHours } from "#content/business.ts";
import { registerHref } from "#domain/lead/register-link.ts";

const channel = "group flex items-start gap-4 md:max-lg:flex-col";

function Channel(props: { icon: ReactNode; title: string; children: ReactNode }): ReactNode {
  return (
    <>
      <span className="rounded-full bg-sun-300 p-3 text-navy-900">{props.icon}</span>
      <span className="muted text-balance">
        <strong className="block font-display text-xl text-white group-hover:underline">
          {props.title}
        </strong>{" "}
        {props.children}
      </span>
    </>
  );
}

export function CustomerService(): ReactNode {
  const site = useSite();
  const { phone } = site;
  return (
    <section className="on-navy print:hidden">
      <div className="wrap py-12 sm:py-16">
        <h2 className="eyebrow mb-6 font-sans">Customer Service</h2>
        <div className="grid gap-8 md:grid-cols-3">
          <a href={registerHref({ type: "contact", subject: "live-chat" })} className={channel}>
            <Channel icon={<Icon of={MessageCircle} />} title="Live Chat">
              {`Write to us ${chatHours}. We answer by e-mail or phone.`}
            </Channel>
          </a>
          <PhoneLink className={channel}>
            <Channel icon={<Icon of={Phone} />} title="Call Us">
              <span className="block">{phone ?? "Request a call"}</span> {site.hoursInWords}
            </Channel>
          </PhoneLink>
          <a href={href("/contact-register")} className={channel}>
            <Channel icon={<Icon of={CalendarDays} />} title="Book Consultation">
              Pick a time to talk through courses and prices
            </Channel>
          </a>
        </div>
      </div>
    </section>
  );
}
