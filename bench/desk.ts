import type { ScratchSite } from "#scripts/lib/scratch-site.ts";
import { bodyOf, withSite } from "./quiet-site.ts";
import { judged, medians, ms, printTable, ratio, timed } from "./report.ts";
import { storeLeads } from "./stored-leads.ts";

// `mayScan` marks what is expected to grow with the number of leads.
const requests = [
  { name: "Open the inbox", path: "/staff", rounds: 21 },
  { name: "A page deep in it", path: "/staff?cursor=500", rounds: 21 },
  { name: "A lead's page", path: "/staff/leads/COPY-700", rounds: 21 },
  { name: "A search with many matches", path: "/staff?q=sample", rounds: 21 },
  { name: "A search with none", path: "/staff?q=nobody", rounds: 7, mayScan: true },
  { name: "Export everything", path: "/api/leads.csv", rounds: 1, mayScan: true },
];

function timeOn({ origin, staffKey }: ScratchSite, path: string): Promise<number> {
  return timed(() =>
    bodyOf(fetch(origin + path, { headers: { Authorization: `Bearer ${staffKey}` } })),
  );
}

export function benchDesk(): Promise<void> {
  return withSite((small) =>
    withSite(async (large) => {
      await storeLeads(small, 1000);
      await storeLeads(large, 100_000);
      const rows = [];
      for (const { name, path, rounds, mayScan } of requests) {
        const { few, many } = await medians(rounds, {
          few: () => timeOn(small, path),
          many: () => timeOn(large, path),
        });
        rows.push({
          Request: name,
          "1,000 leads": ms(few),
          "100,000 leads": ms(many),
          "Ratio (2x, unless it scans)": judged(ratio(many / few), mayScan || many <= 2 * few),
        });
      }
      printTable("The staff desk", rows);
    }),
  );
}
