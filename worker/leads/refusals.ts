import { failure, type Failure, type FieldErrors } from "#app/lib/result.ts";

export function invalid(errors: FieldErrors): Failure {
  return failure(400, "Some answers need correcting.", errors);
}

export const tooManySubmissions = failure(
  429,
  "Too many forms have come from your network. Please try again in a minute.",
);

export const notStored = failure(503, "We could not save your answers just now. Please try again.");
