import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Destination } from "#domain/delivery/destination.ts";
import type { ListedLead } from "#domain/staff/desk.ts";
import { minute, second } from "#domain/time/durations.ts";
import { audit } from "./drill/audit.ts";
import { phases, sabotage } from "./drill/faults.ts";
import { FaultyReceiver } from "./drill/faulty-receiver.ts";
import { People } from "./drill/people.ts";
import { SiteProcess } from "./drill/site-process.ts";
import { concurrently } from "./lib/concurrently.ts";
import { freePort } from "./lib/free-port.ts";
import { newStaffKey } from "./lib/local-settings.ts";
import { build } from "./lib/prepare.ts";
import { run } from "./lib/run.ts";
import { newStateDir } from "./lib/scratch-site.ts";
import { allLeads, staffCall } from "./lib/site-client.ts";

const { values: flags } = parseArgs({
  options: { short: { type: "boolean" }, long: { type: "boolean" }, sabotage: { type: "boolean" } },
});
const sizes = {
  short: { leads: 160, atATime: 4, minutes: 4 },
  usual: { leads: 2000, atATime: 4, minutes: 8 },
  long: { leads: 100_000, atATime: 8, minutes: 75 },
};
const { leads, atATime, minutes } =
  (flags.short && sizes.short) || (flags.long && sizes.long) || sizes.usual;
const leadsPerPhase = leads / phases.length;
// A longer fault would send its retries hours ahead, past the drill's end.
const leadsPerFault = Math.min(leadsPerPhase, 1000);
const startedAt = Date.now();
const deadline = startedAt + minutes * minute;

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
const people = new People(site, deadline);
const { acknowledged, corrected, edited, quoted, deleted } = people.promises;
let stored: ListedLead[] = [];
let kills = 0;

const sendLeads = (first: number, count: number): Promise<void> =>
  concurrently(count, atATime, (number) => people.handleLead(first + number));

/** Kills the server while leads are on their way in. */
async function killAndRestart(acknowledgedBy: number): Promise<void> {
  while (acknowledged.size < acknowledgedBy && Date.now() < deadline) await sleep(2);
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
      sendLeads(first, leadsPerFault),
      isKilled && killAndRestart(first + leadsPerFault * 0.6),
    ]);
    await sleep(second / 2);
    if (leadsPerFault === leadsPerPhase) continue;
    await Promise.all(receivers.map((receiver) => receiver.misbehave("healthy")));
    await sendLeads(first + leadsPerFault, leadsPerPhase - leadsPerFault);
  }

  console.log("Waiting for the relay to catch up by itself ...");
  const isBehind = async (): Promise<boolean> => {
    const { destinations } = await staffCall<{ destinations: Destination[] }>(
      site,
      "/api/destinations",
    );
    return destinations.some(({ undelivered }) => undelivered > 0);
  };
  while (Date.now() < deadline && (await isBehind())) await sleep(second);
  stored = await allLeads(site);
} finally {
  await server.kill();
  await Promise.all(receivers.map((receiver) => receiver.close()));
  rmSync(stateDir, { recursive: true });
}

const arrivals = receivers.flatMap((receiver) => receiver.arrivals);
const faults = {
  "Never answered": people.unanswered,
  ...audit({ ...people.promises, stored, receivers }),
};
const counts = {
  "Leads sent": leads,
  Acknowledged: acknowledged.size,
  "Corrected twice": corrected.size,
  Edited: edited.size,
  "Quoted and accepted": quoted.size,
  Deleted: deleted.size,
  Stored: stored.length,
  "Server kills": kills,
  "Requests retried": people.retries,
  "Requests at the receivers": arrivals.length,
  "Answered with 200": arrivals.filter(({ isAccepted }) => isAccepted).length,
  Seconds: Math.round((Date.now() - startedAt) / second),
};
for (const [name, count] of Object.entries({ ...counts, ...faults }))
  console.log(`${String(count).padStart(7)}  ${name}`);
const hasPassed = Object.values(faults).every((count) => count === 0);
console.log(hasPassed ? "The drill passed." : "The drill FAILED.");
process.exit(hasPassed ? 0 : 1);
