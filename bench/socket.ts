import { once } from "node:events";
import { WebSocket } from "ws";
import { withSite } from "./quiet-site.ts";
import { median, ms, printTable, timed } from "./report.ts";

async function connect(origin: string): Promise<WebSocket> {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/ws`, {
    headers: { "CF-Connecting-IP": crypto.randomUUID() },
  });
  await once(socket, "message");
  return socket;
}

async function echoTimes(socket: WebSocket, characters: number): Promise<number[]> {
  const frame = JSON.stringify({ action: "message", content: "x".repeat(characters) });
  const times = [];
  for (let round = 0; round < 20; round++) {
    times.push(await timed(() => (socket.send(frame), once(socket, "message"))));
  }
  return times;
}

export function benchSocket(): Promise<void> {
  return withSite(async ({ origin }) => {
    const rows = [];
    for (const Clients of [1, 200]) {
      const sockets = await Promise.all(Array.from({ length: Clients }, () => connect(origin)));
      const roundTrip = async (characters: number): Promise<string> =>
        ms(
          median(
            (await Promise.all(sockets.map((socket) => echoTimes(socket, characters)))).flat(),
          ),
        );
      rows.push({
        Clients,
        "20 characters": await roundTrip(20),
        "60,000 characters": await roundTrip(60_000),
      });
      for (const socket of sockets) socket.close();
    }
    printTable("Socket echo, every client sending without pause", rows);
  });
}
