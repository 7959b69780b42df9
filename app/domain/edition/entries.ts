import { memoized } from "#app/lib/memoized.ts";
import { keysOf } from "#app/lib/objects.ts";
import { openingHours, weekdays } from "#content/business.ts";
import { instructorOffers, type InstructorOffer } from "#content/instructor-offers.ts";
import type { PriceRow } from "#content/prices.ts";
import { priceTiers } from "#domain/pricing/ways-to-buy.ts";
import type { OfferFigures, SiteSettings } from "#domain/site/site.ts";
import { kinds, type Kind, type Value } from "./kinds.ts";

/** One value that an owner can change. An edition stores it under `key`, so a key is never renamed. */
export type Entry = { key: string; label: string; kind: Kind; start: Value };

/** Values by key. An edition holds only those that differ from the starting ones. */
export type Values = Record<string, Value>;

export const tieredWays = { onsite: "Onsite", tickets: "Tickets" } as const;

/** A row's thirteen prices, as the columns of its table. */
export const priceColumns = [
  { id: "individual", way: "individual", tier: 0, label: "Individual" } as const,
  ...keysOf(tieredWays).flatMap((way) =>
    priceTiers.map(({ label }, tier) => ({
      id: `${way}.${tier}`,
      way,
      tier,
      label: `${tieredWays[way]} ${label}`,
    })),
  ),
];

export const linkKey = (rowId: string): string => `${rowId}.link`;

export const offerKey = (offerId: string, figure: keyof OfferFigures): string =>
  `offer.${offerId}.${figure}`;

export const offerFigures = {
  ticketCents: { label: "Price of a ticket", kind: kinds.fee },
  prepaidTickets: { label: "Tickets to prepay", kind: kinds.count },
  normalCents: { label: "Normal course fee", kind: kinds.optionalFee },
};

/** Only the offer that has a page of its own shows a normal fee. */
export const figuresOfOffer = (offer: InstructorOffer): (keyof OfferFigures)[] =>
  keysOf(offerFigures).filter((figure) => offer[figure] !== undefined);

const priceEntriesOf = memoized((rows: readonly PriceRow[]): Entry[] => [
  ...rows.flatMap((row) => [
    ...priceColumns.map(({ id, way, tier, label }) => ({
      key: `${row.id}.${id}`,
      label: `${row.name}, ${label}`,
      kind: kinds.price,
      start: way === "individual" ? row.individual : (row[way]?.[tier] ?? null),
    })),
    { key: linkKey(row.id), label: `${row.name}, payment link`, kind: kinds.link, start: "" },
  ]),
  ...instructorOffers.flatMap((offer) =>
    figuresOfOffer(offer).map((figure) => ({
      key: offerKey(offer.id, figure),
      label: `${offer.title} offer, ${offerFigures[figure].label.toLowerCase()}`,
      kind: offerFigures[figure].kind,
      start: offer[figure] ?? null,
    })),
  ),
]);

/** The values that start from the Worker's settings and the catalogue. */
export type StartingDetails = Pick<SiteSettings, "name" | "phone" | "email"> & {
  rows: readonly PriceRow[];
};

export function entriesFrom({ name, phone, email, rows }: StartingDetails): Entry[] {
  const entry = (key: string, label: string, kind: Kind, start: Value = ""): Entry => ({
    key,
    label,
    kind,
    start,
  });
  return [
    ...priceEntriesOf(rows),
    entry("name", "Business name", kinds.name, name),
    entry("logo", "Logo", kinds.logo),
    entry("phone", "Phone", kinds.phone, phone ?? ""),
    entry("email", "E-mail", kinds.email, email ?? ""),
    entry("address", "Postal address", kinds.address),
    entry("issuer", "Who issues the cards", kinds.text),
    entry("w9", "Link to your W-9", kinds.link),
    entry("insurance", "Link to your certificate of insurance", kinds.link),
    ...weekdays.flatMap((weekday, index) => [
      entry(`opens.${index}`, `${weekday} opens`, kinds.time, openingHours.opens),
      entry(`closes.${index}`, `${weekday} closes`, kinds.time, openingHours.closes),
    ]),
    entry("closedDates", "Closed dates", kinds.dates),
    entry("announcement", "Announcement", kinds.text),
    entry("announcementLink", "Announcement's link", kinds.linkOrPath),
    entry("announcementFrom", "Announcement's first day", kinds.date),
    entry("announcementTo", "Announcement's last day", kinds.date),
  ];
}

export function valuesOf(entries: Entry[], changes: Values): Values {
  return { ...Object.fromEntries(entries.map(({ key, start }) => [key, start])), ...changes };
}
