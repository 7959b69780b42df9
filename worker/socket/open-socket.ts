import { refusal } from "#worker/api/refusal.ts";
import type { Env } from "#worker/env.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";

export async function openSocket(request: Request, env: Env): Promise<Response> {
  if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") {
    return refusal(426, "Connect to this address with a WebSocket client.");
  }
  if (!(await isWithinLimit(env.SOCKET_LIMIT, request))) {
    return refusal(429, "Too many new sockets from this address. Try again in a minute.");
  }
  // An object of its own is created near the caller, and can reach nobody else.
  return env.ECHO_SOCKET.get(env.ECHO_SOCKET.newUniqueId()).fetch(request);
}
