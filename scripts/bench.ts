import { cpus } from "node:os";
import { benchAccounts } from "#bench/accounts.ts";
import { benchColdStart } from "#bench/cold-start.ts";
import { benchDesk } from "#bench/desk.ts";
import { benchLeads } from "#bench/leads.ts";
import { benchLighthouse } from "#bench/lighthouse.ts";
import { benchOutbox } from "#bench/outbox.ts";
import { benchPaint } from "#bench/paint.ts";
import { benchRates } from "#bench/rates.ts";
import { benchRelay } from "#bench/relay.ts";
import { benchSales } from "#bench/sales.ts";
import { benchSocket } from "#bench/socket.ts";
import { benchTaps } from "#bench/taps.ts";
import { benchTyping } from "#bench/typing.ts";
import { benchVisit } from "#bench/visit.ts";
import { installBrowser } from "./lib/browser.ts";
import { build } from "./lib/prepare.ts";
import { chosenStages } from "./lib/stages.ts";

const stages = {
  paint: benchPaint,
  visit: benchVisit,
  taps: benchTaps,
  typing: benchTyping,
  lighthouse: benchLighthouse,
  rates: benchRates,
  cold: benchColdStart,
  leads: benchLeads,
  relay: benchRelay,
  outbox: benchOutbox,
  desk: benchDesk,
  sales: benchSales,
  accounts: benchAccounts,
  socket: benchSocket,
};
const chosen = chosenStages(stages, process.argv[2]);

installBrowser();
build();
console.log(
  `${cpus().length} cores, ${cpus()[0]?.model}. Figures are medians; targets are in brackets.`,
);
for (const [, stage] of chosen) await stage();
