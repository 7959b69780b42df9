export const paymentMethods: string[] = [
  "Credit and debit cards",
  "ACH eCheck",
  "Domestic and international wire",
  "CashApp",
  "Venmo",
  "Personal checks, business checks and money orders by mail",
  "Other methods on request",
];
