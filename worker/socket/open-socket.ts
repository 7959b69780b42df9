import { refusal } from "#worker/api/refusal.ts";
import type { Env } from "#worker/env.ts";

export async function openSocket(_request: Request, _env: Env): Promise<Response> {
  return refusal(501, "Not built yet");
}
