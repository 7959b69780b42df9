import type { ServerResponse } from "node:http";

/** How the receiver misbehaves. "down" has no entry: nothing listens then. */
export const answers = {
  slow: (response: ServerResponse) => void setTimeout(() => response.end("ok"), 400),
  hanging: () => {},
  resetting: (response: ServerResponse) => void response.socket?.resetAndDestroy(),
  "429": (response: ServerResponse) => void response.writeHead(429, { "Retry-After": "2" }).end(),
  "500": (response: ServerResponse) => void response.writeHead(500).end(),
  redirecting: (response: ServerResponse) =>
    void response.writeHead(302, { Location: "/moved" }).end(),
  healthy: (response: ServerResponse) => void response.end("ok"),
};

export type Fault = keyof typeof answers | "down";

/** `kill` is a `kill -9` as the phase ends. The short drill keeps only those marked "always". */
export const phases: { fault: Fault; kill?: "always" | "full"; changesUrl?: true }[] = [
  { fault: "down", kill: "always" },
  { fault: "slow", kill: "full" },
  { fault: "hanging", kill: "always" },
  { fault: "resetting" },
  { fault: "429", changesUrl: true },
  { fault: "500", kill: "full" },
  { fault: "redirecting" },
  { fault: "healthy", kill: "full" },
];

// A relay that takes any failure for success, made in the drill's own database.
export const sabotage = `create trigger sabotage after update of failures on deliveries when new.failures > 0
  begin update deliveries set state = 'delivered' where id = new.id; end`;
