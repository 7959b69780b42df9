import { MapPin } from "lucide";
import type { ReactNode } from "react";
import { href } from "react-router";
import { Icon } from "#app/ui/icon.tsx";
import { Brand } from "./brand.tsx";
import { DrawnEmail, DrawnPhone } from "./drawn-contacts.tsx";
import { useSite } from "./use-edition.ts";

type Links = [path: string, label: string][];

const course = (category: string, id: string): string =>
  href("/course/:category/:id", { category, id });

const quickLinks: Links = [
  [href("/"), "Home"],
  [href("/about"), "About Us"],
  [href("/how-it-works"), "How It Works"],
  [href("/courses"), "Courses"],
  [href("/faq"), "FAQ"],
  [href("/blog"), "Blog"],
  [href("/contact-register"), "Contact & Register"],
];

const popularCourses: Links = [
  [course("lifeguard", "lifeguard-swimming-pool"), "Swimming Pool Lifeguard"],
  [course("lifeguard-instructor", "lifeguard-instructor"), "Lifeguard Instructor"],
  [course("swim-instructor", "water-safety-swim-instructor"), "Water Safety Swim Instructor"],
  [
    course("swim-instructor-trainer", "water-safety-swim-instructor-trainer"),
    "Water Safety Swim Instructor Trainer",
  ],
  [course("cpr", "cpr-first-aid"), "CPR & First Aid"],
  [course("cpr-instructor", "cpr-first-aid-instructor"), "CPR & First Aid Instructor"],
  [course("pool-operator", "certified-pool-operator"), "Certified Pool Operator"],
];

const legal: Links = [
  [href("/privacy-policy"), "Privacy Policy"],
  [href("/terms-of-service"), "Terms of Service"],
  [href("/sitemap"), "Sitemap"],
];

function LinkColumn({ title, links }: { title: string; links: Links }): ReactNode {
  return (
    <nav aria-label={title}>
      <h2 className="eyebrow mb-3 font-sans">{title}</h2>
      <ul className="muted text-[0.9375rem] leading-snug">
        {links.map(([path, label]) => (
          <li key={label}>
            <a href={path} className="inline-block py-1.5 hover:text-white hover:underline">
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Footer(): ReactNode {
  const { name, today, address, issuer, purchasingLinks } = useSite();
  return (
    <footer className="on-navy bg-navy-950 print:hidden">
      <div className="lane-line" />
      <div className="wrap grid grid-cols-2 gap-x-6 gap-y-10 py-14 sm:grid-cols-3 lg:grid-cols-[repeat(4,auto)] lg:justify-between">
        <div className="min-w-0 max-lg:col-span-full">
          <Brand />
          <h2 className="eyebrow mt-7 mb-2 font-sans">Contact</h2>
          <DrawnPhone textClass="min-w-0" />
          <DrawnEmail textClass="min-w-0" />
          <p className="flex min-h-9 items-center gap-2 text-sm">
            <Icon of={MapPin} size={16} className="text-aqua-300" />
            Serving all 50 States
          </p>
          {address && <address className="muted max-w-64 text-sm not-italic">{address}</address>}
          {issuer && (
            <p className="muted mt-3 max-w-64 text-sm">{`Cards are issued by ${issuer}`}</p>
          )}
        </div>
        <LinkColumn title="Quick Links" links={quickLinks} />
        <LinkColumn title="Popular Courses" links={popularCourses} />
        <LinkColumn
          title="Legal"
          links={[
            ...legal,
            ...purchasingLinks.map(({ url, label }): Links[number] => [url, label]),
          ]}
        />
      </div>
      <div className="border-t border-navy-800">
        <p className="wrap muted py-6 text-sm">{`© ${today.slice(0, 4)} ${name}. All rights reserved.`}</p>
      </div>
    </footer>
  );
}
