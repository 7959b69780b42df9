export type SeasonalOffer = {
  percentOff: number;
  month: string;
  lastDay: number;
  /** Until this is set, and after the last day of that year's offer, visitors are told to check. */
  year: number | null;
};

export const customerAppreciation: SeasonalOffer = {
  percentOff: 50,
  month: "August",
  lastDay: 31,
  year: null,
};
