import { Menu, X } from "lucide";
import type { ReactNode } from "react";
import { href, useLocation } from "react-router";
import { Icon } from "#app/ui/icon.tsx";
import { Brand } from "./brand.tsx";
import { DrawnEmail, DrawnPhone } from "./drawn-contacts.tsx";

/** `section` matches the other pages that belong under a link. */
const navigation: [path: string, label: string, section?: RegExp][] = [
  [href("/"), "Home"],
  [href("/about"), "About Us"],
  [href("/how-it-works"), "How It Works"],
  [href("/courses"), "Select Your Course", /^\/(course|category)[/-]/],
  [href("/pricing"), "Pricing", /-pricing|^\/quote$/],
  [href("/contact-register"), "Contact & Register", /^\/contact-register\//],
  [href("/faq"), "FAQ"],
  [href("/blog"), "Blog"],
];

function NavigationList({ className }: { className: string }): ReactNode {
  const { pathname } = useLocation();
  return (
    <ul className={className}>
      {navigation.map(([path, label, section]) => (
        <li key={path}>
          <a
            href={path}
            aria-current={pathname === path ? "page" : section?.test(pathname) || undefined}
            className="nav-link"
          >
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}

function MobileMenu(): ReactNode {
  return (
    <details className="group lg:hidden">
      <summary className="button button-small list-none border-navy-600 px-3">
        <Icon of={Menu} size={18} className="group-open:hidden" />
        <Icon of={X} size={18} className="hidden group-open:block" />
        Menu
      </summary>
      <NavigationList className="absolute inset-x-0 top-full z-30 border-y border-navy-700 bg-navy-900 px-2 py-3 text-lg shadow-lift sm:px-6" />
    </details>
  );
}

export function Header(): ReactNode {
  return (
    <header className="on-navy relative print:hidden">
      <div className="bg-navy-950">
        <div className="wrap flex min-h-11 flex-wrap items-center gap-x-1">
          <DrawnPhone textClass="max-[23.5rem]:hidden min-[25rem]:mr-2 sm:mr-5" />
          <DrawnEmail textClass="max-md:hidden" />
          <a
            href={href("/contact-register")}
            className="ml-auto rounded-full bg-sun-300 px-3 py-1 text-[0.8125rem] font-bold whitespace-nowrap text-navy-950 hover:bg-white"
          >
            Contact Us/Register
          </a>
        </div>
      </div>
      <div className="wrap flex min-h-18 flex-wrap items-center justify-between gap-3">
        <Brand />
        <nav aria-label="Main">
          <NavigationList className="flex text-sm whitespace-nowrap max-lg:hidden xl:gap-2 xl:text-[0.9375rem]" />
          <MobileMenu />
        </nav>
      </div>
    </header>
  );
}
