import { concurrently } from "#scripts/lib/concurrently.ts";
import { bodyOf, postLead, sampleLead } from "#scripts/lib/site-client.ts";
import { batchOf, startBareBatch } from "./bare-batch.ts";
import { withSite } from "./quiet-site.ts";
import { judged, medians, perSecond, printTable, ratio, timed } from "./report.ts";
import { storeLeads } from "./stored-leads.ts";

const count = 1000;

async function leadRate(
  origin: string,
  round: number,
  bodyFor: (number: number) => object | Promise<object>,
): Promise<number> {
  const numbers = Array.from({ length: count }, (_, index) => round * count + index);
  const bodies = await Promise.all(numbers.map(bodyFor));
  const time = await timed(() =>
    concurrently(
      count,
      16,
      async (index) => void (await bodyOf(postLead(origin, round * count + index, bodies[index]))),
    ),
  );
  return (count / time) * 1000;
}

/** Local mode would also deliver an e-mail for each lead, which the baseline does not. */
const withStoringSite: typeof withSite = (work) => withSite(work, { LOCAL_MODE: "" });

export function benchLeads(): Promise<void> {
  return withStoringSite((empty) =>
    withStoringSite(async (full) => {
      await storeLeads(full, 100_000);
      const bare = await startBareBatch();
      const { floor, ...rates } = await medians(3, {
        floor: (round) => leadRate(bare.origin, round, batchOf),
        "An empty database": (round) => leadRate(empty.origin, round, sampleLead),
        "100,000 leads stored": (round) => leadRate(full.origin, round, sampleLead),
      });
      await bare.stop();
      printTable(
        "POST /api/contact, 1,000 leads, 16 at a time",
        Object.entries(rates).map(([With, rate]) => ({
          With,
          Site: perSecond(rate),
          "The batch alone": perSecond(floor),
          "Ratio (0.6x or more)": judged(ratio(rate / floor), rate >= 0.6 * floor),
        })),
      );
    }),
  );
}
