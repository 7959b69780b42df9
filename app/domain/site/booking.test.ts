import { expect, test } from "vitest";
import { prefilledCalendarUrl } from "./booking.ts";

const invitee = { name: "Mary Ann Peña", email: "mary+camp@example.com", phone: "+1 555" };

test("Calendly gets spaces as %20, and the phone as its first answer", () => {
  expect(
    prefilledCalendarUrl("https://calendly.com/team/30min?month=2027-06", invitee, "site.example"),
  ).toBe(
    "https://calendly.com/team/30min?month=2027-06&name=Mary%20Ann%20Pe%C3%B1a&email=mary%2Bcamp%40example.com&a1=%2B1%20555&embed_type=Inline&embed_domain=site.example",
  );
});

test("Cal.com gets its own name for the phone", () => {
  expect(
    new URL(prefilledCalendarUrl("https://cal.com/team/30min", invitee)).searchParams.get(
      "attendeePhoneNumber",
    ),
  ).toBe("+1 555");
});
