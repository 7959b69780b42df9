import { weekdays } from "#content/business.ts";
import type { Site } from "#domain/site/site.ts";
// The standard has no 24:00.
const clock = (hour: number): string =>
  new Date(Math.min(hour * 60, 1439) * 60_000).toISOString().slice(11, 16);

export function organizationData({
  name,
  origin,
  logo,
  phone,
  email,
  address,
  hours,
}: Site): object {
  const specification = (opens: number, closes: number, when: object): object => ({
    "@type": "OpeningHoursSpecification",
    opens: clock(opens),
    closes: clock(closes),
    ...when,
  });
  const hoursAvailable = [
    ...hours.week.flatMap((day, index) =>
      day ? specification(day.opens, day.closes, { dayOfWeek: weekdays[index] }) : [],
    ),
    ...hours.closedDates.map((date) =>
      specification(0, 0, { validFrom: date, validThrough: date }),
    ),
  ];
  return {
    "@type": "Organization",
    name,
    url: origin,
    logo: origin + (logo?.url ?? "/logo.png"),
    telephone: phone ?? undefined,
    email: email ?? undefined,
    address: address ?? undefined,
    contactPoint: { "@type": "ContactPoint", contactType: "sales", hoursAvailable },
  };
}
