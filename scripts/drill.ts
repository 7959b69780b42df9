import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { ListedLead, PageOfLeads } from "#domain/staff/desk.ts";
import { minute, second } from "#domain/time/durations.ts";
import { audit, type Evidence } from "./drill/audit.ts";
import { phases, sabotage } from "./drill/faults.ts";
import { FaultyReceiver } from "./drill/faulty-receiver.ts";
import { SiteProcess } from "./drill/site-process.ts";
import { concurrently } from "./lib/concurrently.ts";
import { freePort } from "./lib/free-port.ts";
import { newStaffKey } from "./lib/local-settings.ts";
import { build } from "./lib/prepare.ts";
import { run } from "./lib/run.ts";
import { newStateDir } from "./lib/scratch-site.ts";
import { allLeads, postLead, sampleLead, staffCall } from "./lib/site-client.ts";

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
const receivers = [1, 2, 3].map(() => new FaultyReceiver(site));
const evidence: Evidence = { acknowledged: new Map(), stored: [], receivers };
let [kills, retries] = [0, 0];

/** As a visitor would: after an error, press the button again. Gives the reference. */
async function sendUntilAcknowledged(number: number, lead: object): Promise<string | undefined> {
  while (Date.now() < deadline) {
    const reply = await postLead(site.origin, number, lead)
      .then((response) => response.json())
      .catch(() => null);
    if (reply?.success) return reply.reference;
    retries++;
    await sleep(250);
  }
  return undefined;
}

/** Every fourth visitor corrects their lead twice, which gives its events an order to keep. */
async function visit(number: number): Promise<void> {
  const lead: Record<string, string> = { ...sampleLead(number), submissionId: crypto.randomUUID() };
  const reference = await sendUntilAcknowledged(number, lead);
  if (reference) evidence.acknowledged.set(String(lead.email), reference);
  for (const city of number % 4 === 0 ? ["Peoria", "Decatur"] : [])
    await sendUntilAcknowledged(number, { ...lead, city });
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
  for (const [index, receiver] of receivers.entries())
    await receiver.register(index > 0 ? `Receiver ${index + 1}` : undefined);

  for (const [index, phase] of phases.entries()) {
    if (phase.changesUrl) await receivers[0]?.move();
    await Promise.all(phase.faults.map((fault, which) => receivers[which]?.misbehave(fault)));
    const isKilled = phase.kill === "always" || (phase.kill && !flags.short);
    console.log(
      [
        `Receivers ${phase.faults.join(" / ")}`,
        phase.changesUrl && "new URL",
        isKilled && "kill -9",
      ]
        .filter(Boolean)
        .join(", "),
    );
    const first = index * leadsPerPhase;
    await Promise.all([
      concurrently(leadsPerPhase, 4, (number) => visit(first + number)),
      isKilled && killAndRestart(first + leadsPerPhase * 0.6),
    ]);
    await sleep(second / 2);
  }

  console.log("Waiting for the relay to catch up by itself ...");
  const isBehind = async (): Promise<boolean> =>
    (await staffCall<PageOfLeads<ListedLead>>(site, "/api/leads?delivery=undelivered")).leads
      .length > 0;
  while (Date.now() < deadline && (await isBehind())) await sleep(second);
  evidence.stored = await allLeads(site);
} finally {
  await server.kill();
  await Promise.all(receivers.map((receiver) => receiver.close()));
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
  "Requests at the receivers": receivers.flatMap(({ seen }) => seen).length,
  "Answered with 200": receivers.flatMap(({ accepted }) => accepted).length,
};
for (const [name, count] of Object.entries({ ...counts, ...faults }))
  console.log(`${String(count).padStart(7)}  ${name}`);
const hasPassed = Object.values(faults).every((count) => count === 0);
console.log(hasPassed ? "The drill passed." : "The drill FAILED.");
process.exit(hasPassed ? 0 : 1);
