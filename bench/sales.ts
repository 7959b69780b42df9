import type { ScratchSite } from "#scripts/lib/scratch-site.ts";
import {
  bodyOf,
  hiddenFieldsOf,
  openQuoteEditor,
  staffPage,
  postLead,
  sampleLead,
  staffCall,
} from "#scripts/lib/site-client.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { withSite } from "./quiet-site.ts";
import { medians, ms, printTable, timed } from "./report.ts";
import { storeLeads } from "./stored-leads.ts";

type Fields = Record<string, string>;

const { rows } = catalogue;

async function newLead(site: ScratchSite, number: number): Promise<string> {
  return JSON.parse(await bodyOf(postLead(site.origin, number))).reference;
}

/** Gives the time that it took to issue a quote of so many lines, and the path of the quote. */
async function issue(site: ScratchSite, number: number, count: number): Promise<[number, string]> {
  const issueLines = await openQuoteEditor(site, await newLead(site, number));
  const start = performance.now();
  const path = await issueLines(count);
  return [performance.now() - start, path];
}

function timesOn(site: ScratchSite): Promise<Record<string, number>> {
  let [number, base] = [0, 0];
  const publish = (count: number): Promise<number> => {
    const prices = rows.slice(0, count).map(({ id }) => [`${id}.individual`, String(900 + base)]);
    const edition = String(base++);
    const form = { intent: "publish", base: edition, against: edition };
    return timed(() =>
      staffPage(site, "/staff/prices", { ...form, ...Object.fromEntries(prices) }),
    );
  };
  const withQuote = async (count: number, form?: Fields): Promise<number> => {
    const [, path] = await issue(site, ++number, count);
    return timed(() => staffPage(site, path, form));
  };
  const onLead = async (method: string, body?: object): Promise<number> => {
    const path = `/api/leads/${await newLead(site, ++number)}`;
    return timed(() => staffCall(site, path, body, method));
  };
  return medians(9, {
    "POST /api/leads": () => timed(() => staffCall(site, "/api/leads", sampleLead(++number))),
    "PATCH /api/leads/:reference": () => onLead("PATCH", { status: "won", city: "Austin" }),
    "DELETE /api/leads/:reference": () => onLead("DELETE"),
    "Publish 1 price": () => publish(1),
    "Publish 40 prices": () => publish(40),
    "Issue a quote of 1 line": async () => (await issue(site, ++number, 1))[0],
    "Issue a quote of 50 lines": async () => (await issue(site, ++number, 50))[0],
    "Open a quote of 50 lines": () => withQuote(50),
    "Accept a quote of 50 lines": () => withQuote(50, { name: "Sample Buyer" }),
  });
}

async function timeOfBulk(site: ScratchSite, change: string): Promise<number> {
  const path = `/staff/bulk?all&change=${change}`;
  const fields = hiddenFieldsOf(await staffPage(site, path));
  return timed(() => staffPage(site, path, fields));
}

function timesWith(leads: number): Promise<Record<string, number>> {
  return withSite(async (site) => {
    await storeLeads(site, leads);
    return {
      ...(await timesOn(site)),
      "Mark 500 leads as lost": await timeOfBulk(site, "lost"),
      "Delete every lead": await timeOfBulk(site, "delete"),
    };
  });
}

export async function benchSales(): Promise<void> {
  const [few, many] = [await timesWith(1000), await timesWith(100_000)];
  printTable(
    "Changes and quotes",
    Object.entries(few).map(([name, time]) => ({
      Request: name,
      "1,000 leads": ms(time),
      "100,000 leads": ms(many[name] ?? NaN),
    })),
  );
}
