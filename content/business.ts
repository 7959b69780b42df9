export const officeTimeZone = "America/New_York";

/** Whole hours on the 24-hour clock, the same every day of the week. */
export type OpeningHours = { opens: number; closes: number };

/** Text in this folder can show these in words by writing {hours}. */
export const openingHours: OpeningHours = { opens: 9, closes: 22 };

export const chatHours = "24 hours a day, 7 days a week";
