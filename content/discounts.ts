/** These explain the discount programs. None of them changes a published price. */
export const discounts = {
  special: {
    promotions: [
      "Up to 50% off in the off-season",
      "New customers in select areas save up to $100 or more",
    ],
    forPeople: [
      "Holiday",
      "Military",
      "Educators",
      "Public Schools",
      "Healthcare Workers",
      "First Responders",
      "Family",
      "Police & Firefighters",
      "Charities",
      "Target Market Areas & Industries",
      "Economic Hardship",
    ],
    forOrganizations: [
      "Holiday",
      "Military",
      "Schools",
      "Public Organizations",
      "HOAs & Property Management",
      "Returning Customers",
      "Large Groups",
      "Multi-Year Contracts",
      "Charities",
      "Geographic Location",
    ],
  },
  lowest: {
    percentOfCompetitor: 75,
    conditions: [
      "Follows nationally recognized certification standards",
      "Is exactly the same course",
      "Is open to the general public",
    ],
  },
  inflation: { percentOfLastYear: 90 },
};
