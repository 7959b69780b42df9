export const businessHours = {
  timeZone: "America/New_York",
  /** Hours on the 24-hour clock, every day of the week. Keep `inWords` in step. */
  opens: 9,
  closes: 22,
  inWords: "9:00 am to 10:00 pm ET, 7 days a week",
};

export const chatHours = "24 hours a day, 7 days a week";
