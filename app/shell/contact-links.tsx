import type { ReactNode } from "react";
import { mailtoHref } from "#domain/input/email.ts";
import { telHref } from "#domain/input/phone.ts";
import { registerHref } from "#domain/lead/register-link.ts";
import { useSite } from "./use-edition.ts";

type Props = { className?: string; "aria-label"?: string; children?: ReactNode };

const contactForm = registerHref({ type: "contact" });

/** Shows the number unless given children. With no number set, it leads to the form. */
export function PhoneLink({ className = "link", children, ...label }: Props): ReactNode {
  const { phone } = useSite();
  return (
    <a href={telHref(phone ?? "") ?? contactForm} className={className} {...label}>
      {children ?? phone ?? "Request a call"}
    </a>
  );
}

/** Shows the address unless given children. With no address set, it leads to the form. */
export function EmailLink(props: Props & { subject?: string }): ReactNode {
  const { className = "link", children, subject, ...label } = props;
  const { email } = useSite();
  return (
    <a href={email ? mailtoHref(email, subject) : contactForm} className={className} {...label}>
      {children ?? email ?? "Send us a message"}
    </a>
  );
}
