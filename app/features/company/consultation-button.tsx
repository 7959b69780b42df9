import { ExternalLink } from "lucide";
import type { ReactNode } from "react";
import { useSite } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { registerHref } from "#domain/lead/register-link.ts";

const label = "Book a 30-Minute Call";

/** Opens the booking calendar in a new tab. With no calendar set, it leads to the form. */
export function ConsultationButton(): ReactNode {
  const { bookingUrl } = useSite();
  if (!bookingUrl) {
    return (
      <a
        href={registerHref({ type: "employer", offer: "in-house-instructor" })}
        className="button button-main"
      >
        {label}
      </a>
    );
  }
  return (
    <a href={bookingUrl} target="_blank" rel="noreferrer" className="button button-main">
      {label}
      <Icon of={ExternalLink} size={18} />
      <span className="sr-only">(opens in a new tab)</span>
    </a>
  );
}
