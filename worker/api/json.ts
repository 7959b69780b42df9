import { HTTPException } from "hono/http-exception";
import { isRecord } from "#app/lib/objects.ts";
import type { Failure } from "#app/lib/result.ts";

export async function jsonBody(request: Request): Promise<Record<string, unknown>> {
  // Another site can post a form or plain text here, but not JSON.
  if (!/^application\/json\b/i.test(request.headers.get("Content-Type") ?? "")) {
    throw new HTTPException(415, { message: "Send the body as application/json." });
  }
  const body = await request.json().catch(() => {
    throw new HTTPException(400, { message: "The body is not valid JSON." });
  });
  if (!isRecord(body)) throw new HTTPException(400, { message: "The body must be a JSON object." });
  return body;
}

/** Every error of the HTTP interface has this shape. */
export function refusal({
  status,
  message,
  errors,
}: Omit<Failure, "ok" | "status"> & { status: number }): Response {
  return Response.json({ success: false, message, errors }, { status });
}
