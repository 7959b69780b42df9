import type { SeasonalOffer } from "#content/customer-appreciation.ts";

/** Whether the offer has a year, and its last day has not passed. `today` is YYYY-MM-DD. */
export function isOfferRunning({ month, lastDay, year }: SeasonalOffer, today: string): boolean {
  return year !== null && Date.parse(today) <= Date.parse(`${month} ${lastDay}, ${year} UTC`);
}
