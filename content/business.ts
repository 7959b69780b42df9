export const officeTimeZone = "America/New_York";

/** On the 24-hour clock, where 17.5 is half past five. */
export type OpeningHours = { opens: number; closes: number };

/** The starting hours of every weekday. Text in this folder shows the hours in force by writing {hours}. */
export const openingHours: OpeningHours = { opens: 9, closes: 22 };

export const chatHours = "24 hours a day, 7 days a week";

export const weekdays = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];
