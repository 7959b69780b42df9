import type { Failure } from "#app/lib/result.ts";

/** Every error of the HTTP interface has this shape. */
export function refusal({
  status,
  message,
  errors,
}: Omit<Failure, "ok" | "status"> & { status: number }): Response {
  return Response.json({ success: false, message, errors }, { status });
}
