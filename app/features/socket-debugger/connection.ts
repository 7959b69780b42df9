import type { ClientMessage, ServerMessage } from "#app/lib/socket-messages.ts";

export type Status = "connecting" | "open" | "closed" | "error";
export type LogEntry = {
  id: number;
  at: number;
  direction: "sent" | "received" | "event";
  text: string;
  roundTripMs?: number;
  isUnanswered?: boolean;
};
export type Snapshot = {
  status: Status;
  isActive: boolean;
  dataCenter: string | null;
  log: LogEntry[];
};

export const maxLogEntries = 200;
export const answerWait = 5000;
const reconnectDelay = 5000;
const maxReconnects = 5;

/** The debugger's socket and its log, as a store for React to subscribe to. */
export class Connection {
  #snapshot: Snapshot = { status: "closed", isActive: false, dataCenter: null, log: [] };
  #listeners = new Set<() => void>();
  #socket: WebSocket | undefined;
  #reconnects = 0;
  #reconnectTimer: ReturnType<typeof setTimeout> | undefined;
  #nextId = 0;
  /** The server answers each message once and in order, so the oldest of these is the next's. */
  #sentAt: number[] = [];

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  snapshot = (): Snapshot => this.#snapshot;

  clear = (): void => this.#update({ log: [] });

  connect = (): void => {
    this.#reconnects = 0;
    this.#open();
  };

  disconnect = (): void => {
    clearTimeout(this.#reconnectTimer);
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close(1000, "Disconnected by the user");
    this.#update({ status: "closed", isActive: false, dataCenter: null });
  };

  /** A raw message is sent as it was typed. Any other is wrapped as the echo's `content`. */
  send(content: string, isRaw: boolean): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      console.warn("The message was not sent: the socket is not open.");
      this.#log("event", "Not sent: the socket is not open.");
      return false;
    }
    const message: ClientMessage = { action: "message", content };
    const sentAt = performance.now();
    this.#sentAt.push(sentAt);
    this.#socket.send(isRaw ? content : JSON.stringify(message));
    const id = this.#nextId;
    this.#log("sent", isRaw ? content : JSON.stringify(message, null, 2));
    setTimeout(() => this.#sentAt.includes(sentAt) && this.#flagUnanswered(id), answerWait);
    return true;
  }

  #flagUnanswered(id: number): void {
    const flagged = (entry: LogEntry): LogEntry =>
      entry.id === id ? { ...entry, isUnanswered: true } : entry;
    this.#update({ log: this.#snapshot.log.map(flagged) });
  }

  #open(): void {
    clearTimeout(this.#reconnectTimer);
    const socket = new WebSocket(
      `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`,
    );
    const isCurrent = (): boolean => this.#socket === socket;
    this.#socket = socket;
    this.#sentAt = [];
    this.#update({ status: "connecting", isActive: true });

    socket.addEventListener("open", () => {
      this.#reconnects = 0;
      this.#update({ status: "open" });
      this.#log("event", `Connected to ${socket.url}`);
    });
    socket.addEventListener("message", ({ data }) => this.#receive(data));
    socket.addEventListener("error", () => isCurrent() && this.#update({ status: "error" }));
    socket.addEventListener("close", ({ code, reason }) => {
      this.#log("event", `Closed with code ${code}${reason && `: ${reason}`}`);
      if (isCurrent()) this.#reconnectLater();
    });
  }

  #receive(frame: string): void {
    let message: ServerMessage;
    try {
      message = JSON.parse(frame);
      if (message.type === "welcome")
        this.#update({ dataCenter: (message.data as { colo?: string } | null)?.colo ?? null });
    } catch (error) {
      return console.warn("A message could not be parsed.", error);
    }
    const sentAt = message.type === "welcome" ? undefined : this.#sentAt.shift();
    this.#log("received", JSON.stringify(message, null, 2), sentAt && performance.now() - sentAt);
  }

  #reconnectLater(): void {
    const isActive = this.#reconnects < maxReconnects;
    this.#update({
      status: this.#snapshot.status === "error" ? "error" : "closed",
      isActive,
      dataCenter: null,
    });
    if (!isActive) return this.#log("event", `Gave up after ${maxReconnects} attempts.`);
    this.#reconnects++;
    this.#log(
      "event",
      `Reconnecting in ${reconnectDelay / 1000} s (attempt ${this.#reconnects} of ${maxReconnects})`,
    );
    this.#reconnectTimer = setTimeout(() => this.#open(), reconnectDelay);
  }

  #log(direction: LogEntry["direction"], text: string, roundTripMs?: number): void {
    const entry = { id: this.#nextId++, at: Date.now(), direction, text, roundTripMs };
    this.#update({ log: [...this.#snapshot.log, entry].slice(-maxLogEntries) });
  }

  #update(changes: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
