import { DurableObject } from "cloudflare:workers";
import type { ServerMessage } from "#app/lib/socket-messages.ts";
import { second } from "#domain/time/durations.ts";

const maxMessageBytes = 64 * 1024;
// The runtime queues replies without limit for a client that does not read them.
const maxBytesSent = 16 * 1024 * 1024;
const maxMessages = 200;
const messageWindow = 10 * second;
// These describe how a socket ended, and throw if they are sent.
const reservedCloseCodes = [1004, 1005, 1006, 1015];

/** Serves one connection. */
export class EchoSocket extends DurableObject {
  // Lost on hibernation, which comes only after the window has emptied anyway.
  #arrivals: number[] = [];

  fetch(request: Request): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    server.send(
      frame("welcome", "Connected to the echo socket", { colo: request.cf?.colo ?? null }),
    );
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (new Blob([message]).size > maxMessageBytes)
      return socket.close(1009, "A message may be 64 KB at most");

    const now = Date.now();
    this.#arrivals = [...this.#arrivals.filter((at) => at > now - messageWindow), now];
    if (this.#arrivals.length > maxMessages)
      return socket.close(1008, "At most 200 messages in 10 seconds");

    const reply = replyTo(message);
    // In the attachment, which outlasts hibernation.
    const bytesSent = Number(socket.deserializeAttachment()) + new Blob([reply]).size;
    if (bytesSent > maxBytesSent)
      return socket.close(1008, "A connection may receive 16 MB at most. Connect again to go on");
    socket.serializeAttachment(bytesSent);
    socket.send(reply);
  }

  /** A hibernating socket does not answer a close by itself, and the client would hang. */
  webSocketClose(socket: WebSocket, code: number): void {
    socket.close(reservedCloseCodes.includes(code) ? 1000 : code);
  }
}

function frame(type: ServerMessage["type"], message: string, data: unknown = null): string {
  const reply: ServerMessage = { type, message, data, timestamp: new Date().toISOString() };
  return JSON.stringify(reply);
}

function replyTo(received: string | ArrayBuffer): string {
  if (typeof received !== "string")
    return frame("error", "Binary frames are not supported. Send JSON text.");
  try {
    const message = JSON.parse(received);
    if (message?.action === "message" && "content" in message)
      return frame("echo", "Message received", message);
    return frame("error", 'Unknown action. Send {"action": "message", "content": "..."}.');
  } catch {
    return frame("error", "The message is not valid JSON, or is nested too deeply.");
  }
}
