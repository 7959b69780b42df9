import type { WayToBuy } from "#domain/pricing/ways-to-buy.ts";

/** A way keeps its short name and its colour wherever it is shown. */
export const wayStyles: Record<WayToBuy, { label: string; colour: string }> = {
  individual: { label: "Individually", colour: "bg-navy-400" },
  onsite: { label: "Onsite", colour: "bg-aqua-400" },
  tickets: { label: "Tickets", colour: "bg-sun-300" },
};
