import { failure, type Failure, type FieldErrors } from "#app/lib/result.ts";
import { logError } from "#worker/log.ts";

export function invalid(errors: FieldErrors): Failure {
  return failure(400, "Some answers need correcting.", errors);
}

export const tooManySubmissions = failure(
  429,
  "Too many forms have come from your network. Please try again in a minute.",
);

/** Logs an error as this event, and tells the visitor that nothing was saved. */
export function notStored(event: string, error: unknown): Failure {
  logError(event, error);
  return failure(503, "We could not save your answers just now. Please try again.");
}
