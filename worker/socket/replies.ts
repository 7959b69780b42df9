import type { ServerMessage } from "#app/lib/socket-messages.ts";

export function frame(type: ServerMessage["type"], message: string, data: unknown = null): string {
  const reply: ServerMessage = { type, message, data, timestamp: new Date().toISOString() };
  return JSON.stringify(reply);
}

export function replyTo(received: string | ArrayBuffer): string {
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
