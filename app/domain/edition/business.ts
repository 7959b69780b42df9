import { keysOf } from "#app/lib/objects.ts";
import { weekdays } from "#content/business.ts";
import { instructorOffers, type InstructorOffer } from "#content/instructor-offers.ts";
import type { PriceRow } from "#content/prices.ts";
import type { Listing } from "#domain/catalogue/catalogue.ts";
import { priceBookWith, type BookRow } from "#domain/pricing/price-book.ts";
import { priceTiers, type TieredWay, type WayToBuy } from "#domain/pricing/ways-to-buy.ts";
import type { Business } from "#domain/site/site.ts";
import type { OfficeHours } from "#domain/time/business-hours.ts";
import { describeHours } from "#domain/time/hours-in-words.ts";
import {
  entriesFrom,
  figuresOfOffer,
  offerKey,
  valuesOf,
  type StartingDetails,
  type Values,
} from "./entries.ts";
import { logoPattern, type Value } from "./kinds.ts";

/** `changes` is `null` if the edition cannot be read just now. */
export type StoredEdition = { id: number; changes: Values | null };

/** An edition as the Worker uses it. */
export type Edition = Listing & { business: Business; changes: Values };

export function amountsOf(values: Values, rowId: string): Pick<PriceRow, WayToBuy> {
  const price = (column: string): number | null => values[`${rowId}.${column}`] as number | null;
  function tiers(way: TieredWay): PriceRow["onsite"] {
    const prices = priceTiers.map((_, tier) => price(`${way}.${tier}`));
    return prices.some((cents) => cents !== null) ? (prices as PriceRow["onsite"]) : null;
  }
  return { individual: price("individual"), onsite: tiers("onsite"), tickets: tiers("tickets") };
}

/** The rows at an edition's prices. */
export function pricedRows(
  details: StartingDetails,
  { changes }: StoredEdition,
  offers: Business["offers"],
): BookRow[] {
  const values = valuesOf(entriesFrom(details), changes ?? {});
  const amounts = Object.fromEntries(details.rows.map(({ id }) => [id, amountsOf(values, id)]));
  return priceBookWith(details.rows, changes && amounts, offers);
}

export function hoursOf(values: Values, today: string): OfficeHours {
  const week = weekdays.map((_, index) => {
    const [opens, closes] = [values[`opens.${index}`], values[`closes.${index}`]];
    return typeof opens === "number" && typeof closes === "number" ? { opens, closes } : null;
  });
  return {
    week,
    closedDates: String(values.closedDates)
      .split(" ")
      .filter((date) => date >= today),
  };
}

export function logoOf(value: Value | undefined): Business["logo"] {
  const [, hash, width] = String(value).match(logoPattern) ?? [];
  return hash ? { url: `/logo/${hash}`, width: Number(width) } : null;
}

const purchasingLabels = { w9: "W-9", insurance: "Certificate of insurance" };

/** An edition as pages show it on this day. What is empty is `null`, and is not shown. */
export function businessOf(
  details: StartingDetails,
  { id, changes }: StoredEdition,
  today: string,
): Business {
  const values = valuesOf(entriesFrom(details), changes ?? {});
  const text = (key: string): string => String(values[key]);
  const hasChanged = (key: string): boolean => key in (changes ?? {});
  const changedFigures = (offer: InstructorOffer): Values =>
    Object.fromEntries(
      figuresOfOffer(offer).flatMap((figure) =>
        hasChanged(offerKey(offer.id, figure))
          ? [[figure, values[offerKey(offer.id, figure)] ?? null]]
          : [],
      ),
    );
  const hours = hoursOf(values, today);
  const isAnnounced =
    text("announcement") &&
    text("announcementFrom") <= today &&
    today <= (text("announcementTo") || today);
  return {
    edition: id,
    name: text("name"),
    phone: text("phone") || null,
    email: text("email") || null,
    offers:
      changes &&
      Object.fromEntries(instructorOffers.map((offer) => [offer.id, changedFigures(offer)])),
    logo: logoOf(values.logo),
    address: text("address") || null,
    issuer: text("issuer") || null,
    purchasingLinks: keysOf(purchasingLabels).flatMap((key) =>
      text(key) ? { label: purchasingLabels[key], url: text(key) } : [],
    ),
    hours,
    hoursInWords: describeHours(hours, today),
    announcement: isAnnounced
      ? { text: text("announcement"), link: text("announcementLink") }
      : null,
  };
}
