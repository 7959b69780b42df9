import { hash } from "node:crypto";
import { leadEvents } from "#domain/delivery/delivery.ts";
import { mainWebhookId, type Destination } from "#domain/delivery/destination.ts";
import type { ListedLead } from "#domain/staff/desk.ts";
import { freePort } from "#scripts/lib/free-port.ts";
import { startReceiver, type Received, type Receiver } from "#scripts/lib/receiver.ts";
import { staffCall, type SiteAccess } from "#scripts/lib/site-client.ts";
import type { Arrival } from "./audit.ts";
import { answers, type Fault } from "./faults.ts";

function arrivalOf({ id, body, verified, event }: Received): Arrival {
  const { reference, revision, updatedAt }: Partial<ListedLead> = event?.data ?? {};
  return {
    id,
    bodyHash: hash("sha1", body, "base64"),
    verified,
    isAccepted: false,
    type: event?.type,
    reference,
    revision,
    event: [event?.type, reference, revision, updatedAt].join(),
  };
}

/** A destination whose receiver misbehaves as it is told to, and remembers what it was sent. */
export class FaultyReceiver {
  readonly arrivals: Arrival[] = [];
  getsEveryEvent = false;
  fault: Fault = "down";
  #secret = "";
  #id = mainWebhookId;
  #port = 0;
  #receiver: Receiver | undefined;
  readonly #site: SiteAccess;

  constructor(site: SiteAccess) {
    this.#site = site;
  }

  /** With no name, it becomes the main webhook. */
  async register(name?: string): Promise<void> {
    if (name) {
      this.getsEveryEvent = true;
      const added = { name, url: "http://127.0.0.1:1/", events: Object.keys(leadEvents) };
      this.#id = (
        await staffCall<{ destination: Destination }>(this.#site, "/api/destinations", added)
      ).destination.id;
    }
    await this.move();
  }

  /** Stops listening, and saves the URL of another port. */
  async move(): Promise<void> {
    await this.close();
    this.#port = await freePort();
    const url = `http://127.0.0.1:${this.#port}/webhook`;
    const saved = await staffCall<{ destination: Destination }>(
      this.#site,
      `/api/destinations/${this.#id}`,
      { url },
      "PATCH",
    );
    this.#secret = saved.destination.signingSecret;
  }

  async misbehave(fault: Fault): Promise<void> {
    this.fault = fault;
    if (fault === "down") return this.close();
    this.#receiver ??= await startReceiver({
      port: this.#port,
      secret: () => this.#secret,
      onDelivery: (delivery, response) => {
        const arrival = arrivalOf(delivery);
        this.arrivals.push(arrival);
        response.on("finish", () => (arrival.isAccepted = response.statusCode === 200));
        if (this.fault !== "down") answers[this.fault](response);
      },
    });
  }

  async close(): Promise<void> {
    await this.#receiver?.close();
    this.#receiver = undefined;
  }
}
