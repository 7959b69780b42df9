let dollars: Intl.NumberFormat | undefined;

/** 44900 as "$449" and 12999 as "$129.99". */
export function formatMoney(cents: number): string {
  dollars ??= new Intl.NumberFormat("en-US", {
    style: "currency",
    currency: "USD",
    trailingZeroDisplay: "stripIfInteger",
  });
  return dollars.format(cents / 100);
}

/** A price that may be unpublished, which is never shown as zero. */
export function formatPrice(cents: number | null): string {
  return cents === null ? "Contact us" : formatMoney(cents);
}

/** What one line of an order comes to. Only an offer makes that nothing. */
export function formatCharge(cents: number): string {
  return cents === 0 ? "Free" : formatMoney(cents);
}
