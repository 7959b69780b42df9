import type { ReactNode } from "react";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { DeadEnd } from "#app/ui/dead-end.tsx";
import { registerHref } from "#domain/lead/register-link.ts";

export function LinkEnded({ title, text }: { title: string; text: string }): ReactNode {
  const { phone } = useSite();
  return (
    <DeadEnd title={title} text={text}>
      <a href={registerHref({ type: "contact" })} className="button button-main">
        Contact Us
      </a>
      {phone && <PhoneLink className="button">{`Call ${phone}`}</PhoneLink>}
    </DeadEnd>
  );
}
