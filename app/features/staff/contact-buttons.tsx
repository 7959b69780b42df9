import { Mail, Phone } from "lucide";
import type { ReactNode } from "react";
import { useSite } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { mailtoHref } from "#domain/input/email.ts";
import { telHref } from "#domain/input/phone.ts";
import type { ListItem } from "./lead-summary.ts";

export function useMailto(email: string, reference: string): string {
  return mailtoHref(email, `Your request to ${useSite().name} (${reference})`);
}

type Props = { lead: ListItem; className: string };

export function PhoneLink({ lead: { phone }, className }: Props): ReactNode {
  return (
    phone && (
      <a href={telHref(phone) ?? undefined} className={className}>
        <Icon of={Phone} size={16} /> <span className="truncate">{phone}</span>
      </a>
    )
  );
}

export function EmailLink({ lead: { email, reference }, className }: Props): ReactNode {
  const link = useMailto(email, reference);
  return (
    email && (
      <a href={link} className={className}>
        <Icon of={Mail} size={16} /> E-mail
      </a>
    )
  );
}
