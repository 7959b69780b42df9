import { expect, test } from "vitest";
import { bookingOrigins, prefilledCalendarUrl } from "./booking.ts";

const invitee = { name: "Mary Ann Peña", email: "mary+camp@example.com", phone: "+1 555" };

test("Calendly gets spaces as %20, and the phone as its first answer", () => {
  expect(
    prefilledCalendarUrl("https://calendly.com/team/30min?month=2027-06", invitee, "site.example"),
  ).toBe(
    "https://calendly.com/team/30min?month=2027-06&name=Mary%20Ann%20Pe%C3%B1a&email=mary%2Bcamp%40example.com&a1=%2B1%20555&embed_type=Inline&embed_domain=site.example",
  );
});

test.for([
  ["(512) 555-0100", "USA", "+15125550100"],
  ["1-512-555-0100 x4", "United States", "+15125550100"],
  ["+44 (0)20 7946 0000", "USA", "+442079460000"],
  ["0044 20 7946 0000", "UK", "+442079460000"],
  ["98765 43210", "India", null],
])("Cal.com gets %s, in %s, as %s", ([phone, country, sent]) => {
  const url = prefilledCalendarUrl("https://cal.com/team/30min", { ...invitee, phone, country });
  expect(new URL(url).searchParams.get("attendeePhoneNumber")).toBe(sent);
});

test("a calendar's frame may be on either of its hosts, and on no other's", () => {
  expect(bookingOrigins("https://cal.com/team")).toEqual([
    "https://cal.com",
    "https://app.cal.com",
  ]);
});
