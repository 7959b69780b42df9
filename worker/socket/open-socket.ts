import { failure } from "#app/lib/result.ts";
import { refusal } from "#worker/api/json.ts";
import type { Env } from "#worker/env.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";

export async function openSocket(request: Request, env: Env): Promise<Response> {
  if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") {
    return refusal(failure(426, "Connect to this address with a WebSocket client."));
  }
  if (!(await isWithinLimit(env.SOCKET_LIMIT, request))) {
    return refusal(failure(429, "Too many new sockets from this address. Try again in a minute."));
  }
  // An object of its own is created near the caller, and can reach nobody else.
  const reply = await env.ECHO_SOCKET.get(env.ECHO_SOCKET.newUniqueId()).fetch(request);
  // A copy, since the middleware cannot set headers on a fetched reply.
  return new Response(null, reply);
}
