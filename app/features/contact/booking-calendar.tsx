import type { ReactNode } from "react";
import { useSite } from "#app/shell/use-edition.ts";
import { prefilledCalendarUrl, type Invitee } from "#domain/site/booking.ts";

export function BookingCalendar({
  bookingUrl,
  invitee,
}: {
  bookingUrl: string;
  invitee: Invitee;
}): ReactNode {
  const { host } = new URL(useSite().origin);
  return (
    <>
      <iframe
        title="Booking calendar"
        src={prefilledCalendarUrl(bookingUrl, invitee, host)}
        height={700}
        className="card w-full"
      />
      <p className="muted mt-3 text-sm">
        Calendar not showing?{" "}
        <a
          href={prefilledCalendarUrl(bookingUrl, invitee)}
          target="_blank"
          rel="noreferrer"
          className="link"
        >
          Open it in a new tab
        </a>
        .
      </p>
    </>
  );
}
