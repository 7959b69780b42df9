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
  flaky: (response: ServerResponse) =>
    void response.writeHead(Math.random() < 0.3 ? 500 : 200).end(),
  healthy: (response: ServerResponse) => void response.end("ok"),
};

export type Fault = keyof typeof answers | "down";

/**
 * What each of the three receivers does in each phase. `kill` is a `kill -9` as the phase ends; the
 * short drill keeps only those marked "always".
 */
export const phases: {
  faults: [Fault, Fault, Fault];
  kill?: "always" | "full";
  changesUrl?: true;
}[] = [
  { faults: ["down", "flaky", "429"], kill: "always" },
  { faults: ["slow", "hanging", "flaky"], kill: "full" },
  { faults: ["hanging", "500", "healthy"], kill: "always" },
  { faults: ["resetting", "flaky", "down"] },
  { faults: ["429", "redirecting", "down"], changesUrl: true },
  { faults: ["500", "healthy", "hanging"], kill: "full" },
  { faults: ["redirecting", "429", "resetting"] },
  { faults: ["healthy", "healthy", "healthy"], kill: "full" },
];

// A relay that takes any failure for success, made in the drill's own database.
export const sabotage = `create trigger sabotage after update of failures on outbox when new.failures > 0
  begin
    update outbox set state = 'delivered' where id = new.id;
    update outbox set is_blocked = 0 where thread = new.thread and destination_id = new.destination_id;
  end`;
