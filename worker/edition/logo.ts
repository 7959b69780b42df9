import { decodeBase64 } from "hono/utils/encode";
import { failure } from "#app/lib/result.ts";
import { refusal } from "#worker/api/json.ts";
import { database } from "#worker/db/database.ts";
import { findLogo } from "#worker/db/editions.ts";
import { afterReply, type Invocation } from "#worker/invocation.ts";

/** Its address holds its hash, so it is kept for good, by the browser and by the data centre. */
export async function serveLogo(invocation: Invocation, hash: string): Promise<Response> {
  const key = new URL(`/logo/${hash}`, invocation.request.url).href;
  const kept = await caches.default.match(key).catch(() => undefined);
  if (kept) return new Response(kept.body, kept);
  const logo = await findLogo(database(invocation.env), hash);
  if (!logo) return refusal(failure(404, "There is no such logo."));
  const reply = new Response(decodeBase64(logo.base64), {
    headers: { "Content-Type": logo.type, "Cache-Control": "public, max-age=31536000, immutable" },
  });
  const copy = reply.clone();
  afterReply(invocation, "logo_not_cached", () => caches.default.put(key, copy));
  return reply;
}
