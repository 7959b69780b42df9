import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import type { EventType } from "#domain/delivery/delivery.ts";
import type { Lead } from "#domain/lead/lead.ts";

export type Received = {
  id: string;
  body: string;
  verified: boolean;
  event?: { type: EventType; data: Lead };
};

type Options = {
  port?: number;
  secret: () => string | Promise<string>;
  onDelivery: (received: Received, response: ServerResponse) => void;
};

export type Receiver = { url: string; close: () => Promise<void> };

/** A webhook receiver on loopback that checks each signature with the standardwebhooks library. */
export async function startReceiver({ port = 0, secret, onDelivery }: Options): Promise<Receiver> {
  async function read(request: IncomingMessage): Promise<Received> {
    const body = await text(request);
    const headers = request.headers as Record<string, string>;
    const received = { id: headers["webhook-id"] ?? "", body };
    try {
      return {
        ...received,
        verified: true,
        event: new Webhook(await secret()).verify(body, headers) as Received["event"],
      };
    } catch {
      return { ...received, verified: false };
    }
  }

  const server = createServer((request, response) => {
    read(request).then(
      (received) => onDelivery(received, response),
      () => response.destroy(),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/webhook`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
