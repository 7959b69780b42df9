import type { ReactNode } from "react";
import { PhoneLink } from "#app/shell/contact-links.tsx";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { registerHref } from "#domain/lead/register-link.ts";

export function NotSurePanel(): ReactNode {
  return (
    <ClosingCall
      title="Not Sure Which Course You Need?"
      text="Schedule an appointment and write “I'm not sure what course I need” in the notes. We will work it out with you."
    >
      <a href={registerHref({ type: "contact" })} className="button button-main">
        Schedule Appointment
      </a>
      <PhoneLink className="button" />
    </ClosingCall>
  );
}
