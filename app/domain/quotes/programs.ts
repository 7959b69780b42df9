/** The three discount programs, by the names that a quote gives them. */
export const programTitles = {
  competitor: "Lowest Price Guarantee",
  lastYear: "Inflation Buster",
  unpublished: "Special discount",
};

export type Program = keyof typeof programTitles;
