import type { ReactNode } from "react";
import { EmailLink, PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";

export function BookingButton({ to }: { to: string }): ReactNode {
  return (
    <a href={to} className="button button-main print:hidden">
      Book an Appointment
    </a>
  );
}

export function BookingCall({ title, to }: { title: string; to: string }): ReactNode {
  const site = useSite();
  const { phone, email } = site;
  const text = (
    <>
      {`We answer from ${site.hoursInWords}.`}
      <span className="mt-2 flex flex-wrap gap-x-6 gap-y-1 *:min-w-0">
        {phone && <PhoneLink />}
        {email && <EmailLink />}
      </span>
    </>
  );
  return (
    <ClosingCall title={title} text={text}>
      <BookingButton to={to} />
    </ClosingCall>
  );
}
