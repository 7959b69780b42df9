import { retryHeaders } from "#domain/retry-after.ts";

/** Every error of the HTTP interface has this shape. */
export function refusal(
  status: number,
  message: string,
  errors?: Record<string, string>,
): Response {
  const headers = retryHeaders(status);
  return Response.json({ success: false, message, errors }, { status, headers });
}
