import type { ScratchSite } from "#scripts/lib/scratch-site.ts";
import { bodyOf, keyHeader } from "#scripts/lib/site-client.ts";
import { withSite } from "./quiet-site.ts";
import { judged, medians, ms, printTable, ratio, timed } from "./report.ts";
import { storeLeads } from "./stored-leads.ts";

const inbox = (query: string): string => `/staff/leads?${query}`;

// `mayScan` marks what is expected to grow with the number of leads.
const requests: { name: string; path: string; rounds?: number; mayScan?: true }[] = [
  { name: "Today's work", path: "/staff" },
  { name: "Mine", path: "/staff?mine" },
  { name: "The check for new leads", path: `/api/desk/pulse?since=${Date.now()}` },
  { name: "A lead's page", path: "/staff/leads/COPY-701" },
  { name: "The inbox", path: inbox("") },
  { name: "A page deep in it", path: inbox("cursor=500") },
  ...[
    "status=open",
    "type=employer",
    "delivery=undelivered",
    "assignee=key",
    "campaign=rare",
    "course=lifeguard",
    "from=2020-01-08",
    "wonFrom=2020-01-08",
    "sort=deadline",
    "sort=value",
  ].map((query) => ({ name: `\`${query}\``, path: inbox(query) })),
  { name: "The API, by `updatedSince`", path: "/api/leads?updatedSince=2020-01-10" },
  { name: "A report of two weeks", path: "/staff/reports?from=2020-01-08&to=2020-01-21" },
  {
    name: "A report of five years",
    path: "/staff/reports?from=2020-01-01&to=2024-12-31",
    rounds: 3,
    mayScan: true,
  },
  { name: "A search with many matches", path: inbox("q=sample") },
  { name: "A search with none", path: inbox("q=nobody"), rounds: 5, mayScan: true },
  { name: "Export everything", path: "/api/leads.csv", rounds: 1, mayScan: true },
];

function timeOn(site: ScratchSite, path: string): Promise<number> {
  return timed(() => bodyOf(fetch(site.origin + path, { headers: keyHeader(site) })));
}

export function benchDesk(): Promise<void> {
  return withSite((small) =>
    withSite(async (large) => {
      await storeLeads(small, 1000);
      await storeLeads(large, 100_000);
      const rows = [];
      for (const { name, path, rounds = 15, mayScan } of requests) {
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
