import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { LeadPage } from "#domain/staff/desk.ts";
import { minute, second } from "#domain/time/durations.ts";
import { audit, type Evidence } from "./drill/audit.ts";
import { answers, phases, sabotage, type Fault } from "./drill/faults.ts";
import { SiteProcess } from "./drill/site-process.ts";
import { concurrently } from "./lib/concurrently.ts";
import { freePort } from "./lib/free-port.ts";
import { newStaffKey } from "./lib/local-settings.ts";
import { build } from "./lib/prepare.ts";
import { startReceiver, type Receiver } from "./lib/receiver.ts";
import { run } from "./lib/run.ts";
import { newStateDir } from "./lib/scratch-site.ts";
import {
  allLeads,
  postLead,
  readWebhook,
  sampleLead,
  setWebhookUrl,
  staffCall,
} from "./lib/site-client.ts";

const { values: flags } = parseArgs({
  options: { short: { type: "boolean" }, sabotage: { type: "boolean" } },
});
const leadsPerPhase = (flags.short ? 160 : 2000) / phases.length;
const deadline = Date.now() + (flags.short ? 4 : 8) * minute;

build();
const stateDir = newStateDir();
if (flags.sabotage) {
  const execute = ["d1", "execute", "DB", "--config", "wrangler.toml", "--local"];
  run("wrangler", [...execute, "--persist-to", stateDir, "--command", sabotage], { quiet: true });
}

const port = await freePort();
const site = { origin: `http://127.0.0.1:${port}`, staffKey: newStaffKey() };
const server = new SiteProcess(port, stateDir, site.staffKey);
const evidence: Evidence = { acknowledged: new Map(), stored: [], seen: [], accepted: [] };
let fault: Fault = "down";
let receiver: Receiver | undefined;
let [kills, retries] = [0, 0];

async function listen(receiverPort: number): Promise<Receiver> {
  const { signingSecret } = await readWebhook(site);
  return startReceiver({
    port: receiverPort,
    secret: () => signingSecret,
    onDelivery(delivery, response) {
      evidence.seen.push(delivery);
      response.on("finish", () => response.statusCode === 200 && evidence.accepted.push(delivery));
      if (fault !== "down") answers[fault](response);
    },
  });
}

/** As a visitor would: after an error, press the button again. */
async function sendUntilAcknowledged(number: number): Promise<void> {
  while (Date.now() < deadline) {
    const reply = await postLead(site.origin, number)
      .then((response) => response.json())
      .catch(() => null);
    if (reply?.success)
      return void evidence.acknowledged.set(String(sampleLead(number).email), reply.reference);
    retries++;
    await sleep(250);
  }
}

/** Kills the server while the phase's last leads are on their way in. */
async function killAndRestart(acknowledgedBy: number): Promise<void> {
  while (evidence.acknowledged.size < acknowledgedBy && Date.now() < deadline) await sleep(2);
  await server.kill();
  kills++;
  await server.start();
}

try {
  await server.start();
  const firstPort = await freePort();
  await setWebhookUrl(site, `http://127.0.0.1:${firstPort}/webhook`);

  for (const [index, phase] of phases.entries()) {
    fault = phase.fault;
    if (fault !== "down") receiver ??= await listen(firstPort);
    if (phase.changesUrl) {
      await receiver?.close();
      receiver = await listen(0);
      await setWebhookUrl(site, receiver.url);
    }
    const isKilled = phase.kill === "always" || (phase.kill && !flags.short);
    console.log(
      [`Receiver ${fault}`, phase.changesUrl && "new URL", isKilled && "kill -9"]
        .filter(Boolean)
        .join(", "),
    );
    const first = index * leadsPerPhase;
    await Promise.all([
      concurrently(leadsPerPhase, 4, (number) => sendUntilAcknowledged(first + number)),
      isKilled && killAndRestart(first + leadsPerPhase * 0.6),
    ]);
    await sleep(second / 2);
  }

  console.log("Waiting for the relay to catch up by itself ...");
  const isBehind = async (): Promise<boolean> =>
    (await staffCall<LeadPage>(site, "/api/leads?delivery=undelivered")).leads.length > 0;
  while (Date.now() < deadline && (await isBehind())) await sleep(second);
  evidence.stored = await allLeads(site);
} finally {
  await server.kill();
  await receiver?.close();
  rmSync(stateDir, { recursive: true });
}

const sent = leadsPerPhase * phases.length;
const faults = { "Never acknowledged": sent - evidence.acknowledged.size, ...audit(evidence) };
const counts = {
  "Leads sent": sent,
  Acknowledged: evidence.acknowledged.size,
  Stored: evidence.stored.length,
  "Server kills": kills,
  "Submissions retried": retries,
  "Requests at the receiver": evidence.seen.length,
  "Answered with 200": evidence.accepted.length,
};
for (const [name, count] of Object.entries({ ...counts, ...faults }))
  console.log(`${String(count).padStart(7)}  ${name}`);
const hasPassed = Object.values(faults).every((count) => count === 0);
console.log(hasPassed ? "The drill passed." : "The drill FAILED.");
process.exit(hasPassed ? 0 : 1);
