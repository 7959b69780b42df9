import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { concurrently } from "#scripts/lib/concurrently.ts";
import { startReceiver, type Received } from "#scripts/lib/receiver.ts";
import type { ScratchSite } from "#scripts/lib/scratch-site.ts";
import {
  bodyOf,
  postLead,
  readWebhook,
  sampleLead,
  setWebhookUrl,
  staffCall,
} from "#scripts/lib/site-client.ts";
import { withSite } from "./quiet-site.ts";
import { judged, ms, printTable, ratio, timed } from "./report.ts";

const backlogSize = 2000;

type Behavior = (response: ServerResponse, received: Received) => void;
type Row = { Case: string; Target: string; Result: string };

async function until(isDone: () => boolean, limit = 60_000): Promise<void> {
  const deadline = Date.now() + limit;
  while (!isDone() && Date.now() < deadline) await sleep(2);
}

const sendLeads = (site: ScratchSite, count: number, first = 0): Promise<void> =>
  concurrently(
    count,
    16,
    async (number) => void (await bodyOf(postLead(site.origin, first + number))),
  );

/** A new site, and a receiver that it does not send to yet. */
function withReceiver<Result>(
  behave: Behavior,
  work: (site: ScratchSite, url: string) => Promise<Result>,
): Promise<Result> {
  return withSite(async (site) => {
    const { signingSecret } = await readWebhook(site);
    const receiver = await startReceiver({
      secret: () => signingSecret,
      onDelivery: (received, response) => behave(response, received),
    });
    return work(site, receiver.url).finally(receiver.close);
  });
}

/** `isBurst` lets the backlog build up while the receiver is in use, and not before its URL is saved. */
async function freshLead(isBurst: boolean): Promise<Row> {
  const arrived = new Set<string | undefined>();
  let requests = 0;
  const hangOnSome: Behavior = (response, { event }) => {
    const isFresh = Number(event?.data.lastName.slice("Visitor".length)) >= backlogSize;
    if (!isFresh && ++requests % 20 === 0) return;
    arrived.add(event?.data.email);
    response.end();
  };
  const slowest = await withReceiver(hangOnSome, async (site, url) => {
    if (isBurst) await setWebhookUrl(site, url);
    await sendLeads(site, backlogSize);
    if (!isBurst) await setWebhookUrl(site, url);
    const times = [];
    // Twenty, a second apart, so that they meet the hangs both before and as those time out.
    for (let number = backlogSize; number < backlogSize + 20; number++) {
      times.push(
        await timed(() =>
          sendLeads(site, 1, number).then(() => until(() => arrived.has(sampleLead(number).email))),
        ),
      );
      await sleep(1000);
    }
    return Math.max(...times);
  });
  const Case = `The slowest of 20 fresh leads behind 2,000 ${isBurst ? "that came in a burst" : "that waited for a URL"}; the receiver hangs on 5%`;
  return { Case, Target: "under 1 s", Result: judged(ms(slowest), slowest < 1000) };
}

async function onePerSecond(): Promise<Row> {
  let [requests, accepted, lastAt] = [0, 0, 0];
  const limit: Behavior = (response) => {
    requests++;
    if (Date.now() - lastAt < 1000)
      return void response.writeHead(429, { "Retry-After": "1" }).end();
    [accepted, lastAt] = [accepted + 1, Date.now()];
    response.end();
  };
  await withReceiver(limit, (site, url) =>
    sendLeads(site, backlogSize)
      .then(() => setWebhookUrl(site, url))
      .then(() => sleep(60_000)),
  );
  return {
    Case: "The receiver takes one a second; 2,000 waiting",
    Target: "45 a minute, by 3 requests each",
    Result: judged(
      `${accepted} a minute, by ${(requests / accepted).toFixed(1)} each`,
      accepted >= 45 && requests <= 3 * accepted,
    ),
  };
}

const unevenCount = 300;

/** The time to drain a backlog to a receiver whose replies take from 20 to 740 ms, and 200 on average. */
function unevenDrain(hangingUrl?: string): Promise<number> {
  const delays = [20, 60, 740, 40, 140];
  let [requests, answered] = [0, 0];
  const answerLate: Behavior = (response) =>
    void setTimeout(() => response.end(() => answered++), delays[requests++ % delays.length]);
  return withReceiver(answerLate, async (site, url) => {
    if (hangingUrl)
      await staffCall(site, "/api/destinations", { name: "Hanging", url: hangingUrl });
    await sendLeads(site, unevenCount);
    return timed(() => setWebhookUrl(site, url).then(() => until(() => answered >= unevenCount)));
  });
}

async function unevenRows(): Promise<Row[]> {
  const hanging = await startReceiver({ secret: () => "", onDelivery: () => {} });
  const [alone, beside] = [await unevenDrain(), await unevenDrain(hanging.url)];
  await hanging.close();
  const share = (unevenCount * 200) / 5 / alone;
  return [
    {
      Case: "The receiver answers in 200 ms on average, unevenly",
      Target: "0.8x of five connections",
      Result: judged(ratio(share), share >= 0.8),
    },
    {
      Case: "That destination beside a hanging one",
      Target: "1.2x of its time alone",
      Result: judged(ratio(beside / alone), beside <= 1.2 * alone),
    },
  ];
}

export async function benchOutbox(): Promise<void> {
  printTable("The outbox", [
    await freshLead(false),
    await freshLead(true),
    await onePerSecond(),
    ...(await unevenRows()),
  ]);
}
