/** Every error of the HTTP interface has this shape. */
export function refusal(
  status: number,
  message: string,
  errors?: Record<string, string>,
): Response {
  // Each rate limit counts over one minute.
  const headers = status === 429 ? { "Retry-After": "60" } : undefined;
  return Response.json({ success: false, message, errors }, { status, headers });
}
