import { once } from "node:events";
import { connect } from "node:net";
import { partsPath } from "#domain/site/parts.ts";
import { startBareWorkers } from "./bare-workerd.ts";
import { journeyStarts } from "./pages.ts";
import { judged, medians, perSecond, printTable, ratio } from "./report.ts";

const connections = 8;
// Many short turns, because a shared machine speeds up and slows down for seconds at a time.
const duration = 300;

/** Raw sockets that only count bytes: an HTTP client in Node would be slower than the server. */
async function requestRate(url: string): Promise<number> {
  const { host, port, pathname } = new URL(url);
  const request = Buffer.from(`GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  const start = performance.now();
  let answered = 0;

  async function keepAsking(): Promise<void> {
    const buffer = Buffer.alloc(256 * 1024);
    let awaited = 0;
    const socket = connect({ host: "127.0.0.1", port: Number(port), onread: { buffer, callback } });
    function callback(bytes: number): boolean {
      if (awaited === 0) {
        const head = buffer.toString("latin1", 0, buffer.indexOf("\r\n\r\n") + 4);
        const length = head.match(/^HTTP\/1.1 200[^]*content-length: (\d+)/i)?.[1];
        if (!length) throw new Error(`${url} answered:\n${head}`);
        awaited = head.length + Number(length);
      }
      awaited -= bytes;
      if (awaited > 0) return true;
      answered++;
      if (performance.now() - start < duration) socket.write(request);
      else socket.destroy();
      return true;
    }
    socket.write(request);
    await once(socket, "close");
  }

  await Promise.all(Array.from({ length: connections }, keepAsking));
  return (answered / (performance.now() - start)) * 1000;
}

export async function benchRates(): Promise<void> {
  const workers = await startBareWorkers();
  const rows = [];
  for (const path of Object.values(journeyStarts).flatMap((page) => [page, partsPath + page])) {
    const { warm, bytes } = await medians(31, {
      warm: () => requestRate(workers.site + path),
      bytes: () => requestRate(workers.bytesOnly + path),
    });
    rows.push({
      Address: path,
      Warm: perSecond(warm),
      "Bytes only": perSecond(bytes),
      "To bytes (0.8x or more)": judged(ratio(warm / bytes), warm >= 0.8 * bytes),
    });
  }
  await workers.stop();
  printTable("Requests a second", rows);
}
