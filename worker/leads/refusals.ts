import type { FieldErrors } from "#domain/input/rules.ts";
import type { Refused } from "#domain/lead/submission.ts";

export function invalid(errors: FieldErrors): Refused {
  return { status: 400, message: "Some answers need correcting.", errors };
}

export const tooManySubmissions: Refused = {
  status: 429,
  message: "Too many forms have come from your network. Please try again in a minute.",
};

export const notStored: Refused = {
  status: 503,
  message: "We could not save your answers just now. Please try again.",
};
