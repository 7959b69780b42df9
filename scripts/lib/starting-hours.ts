import { openingHours, weekdays } from "#content/business.ts";
import type { OfficeHours } from "#domain/time/business-hours.ts";
export const startingHours: OfficeHours = {
  week: weekdays.map(() => openingHours),
  closedDates: [],
};
