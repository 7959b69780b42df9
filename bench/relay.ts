import { setTimeout as sleep } from "node:timers/promises";
import { concurrently } from "#scripts/lib/concurrently.ts";
import { startReceiver } from "#scripts/lib/receiver.ts";
import { bodyOf, postLead, readWebhook, setWebhookUrl } from "#scripts/lib/site-client.ts";
import { withSite } from "./quiet-site.ts";
import { judged, median, medians, ms, printTable, timed } from "./report.ts";

export function benchRelay(): Promise<void> {
  return withSite(async (site) => {
    const { signingSecret } = await readWebhook(site);
    const delays: number[] = [];
    let isHanging = false;
    const receiver = await startReceiver({
      secret: () => signingSecret,
      onDelivery({ event }, response) {
        if (isHanging || !event) return;
        delays.push(Date.now() - Date.parse(event.data.submittedAt));
        response.end();
      },
    });
    let sent = 0;
    const send = (): Promise<string> => bodyOf(postLead(site.origin, sent++));
    async function allArrive(): Promise<void> {
      const deadline = Date.now() + 120_000;
      while (delays.length < sent && Date.now() < deadline) await sleep(5);
    }
    // Spaced out, so that each reply is timed alone and not behind the delivery before it.
    const replyTime = async (): Promise<number> =>
      (await medians(51, { reply: () => sleep(50).then(() => timed(send)) })).reply;

    await concurrently(1000, 16, async () => void (await send()));
    const drained = await timed(() => setWebhookUrl(site, receiver.url).then(allArrive));
    const answering = await replyTime();
    await allArrive();
    const delay = median(delays.slice(1000));
    isHanging = true;
    const hanging = await replyTime();
    await receiver.close();

    printTable("The relay", [
      { Measure: "Lead stored to webhook received (250 ms)", Time: judged(ms(delay), delay < 250) },
      {
        Measure: "A backlog of 1,000 drained (60 s)",
        Time: judged(`${(drained / 1000).toFixed(1)} s`, drained < 60_000),
      },
      { Measure: "The visitor's reply, receiver answering", Time: ms(answering) },
      { Measure: "The visitor's reply, receiver hanging", Time: ms(hanging) },
    ]);
  });
}
