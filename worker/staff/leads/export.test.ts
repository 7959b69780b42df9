import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { largestLeads } from "#tests/support/largest-leads.ts";
import {
  fileOf,
  listed,
  multiplyLead,
  staffCall,
  submit,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { csvFile } from "./export.ts";

async function exported(query = "", options = {}) {
  const bytes = Buffer.from(
    await (await staffCall(`/api/leads.csv?${query}`, options)).arrayBuffer(),
  );
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return parse(bytes, { bom: true, columns: true });
}

test("values survive a spreadsheet, and no formula runs", async () => {
  const message = 'One, "two"\nthree';
  await submit({
    firstName: "José",
    lastName: "Peña",
    message,
    city: "=1+1",
    state: "@SUM(A1)",
    cellPhone: "07700900123",
    attribution: { utm_source: "-2+3" },
  });
  expect(await exported()).toMatchObject([
    {
      "First name": "José",
      "Last name": "Peña",
      Message: message,
      City: "'=1+1",
      State: "'@SUM(A1)",
      "Cell phone": "'07700900123",
      utm_source: "'-2+3",
    },
  ]);
  expect((await listed())[0].city).toBe("=1+1");
});

test("the export takes the inbox's filters", async () => {
  await submit();
  await submit({ firstName: "Sam", name: "autofill" });
  expect((await exported("status=held")).map((row) => row["First name"])).toEqual(["Sam"]);
  expect(await exported("q=nobody")).toEqual([]);
});

test("every row comes, newest first, in few queries", async () => {
  await submit();
  await multiplyLead(10_500);
  const DB = watchedDatabase((run) => run());
  const references = (await exported("", { env: testEnv({ DB }) })).map((row) => row.Reference);
  expect([new Set(references).size, references[0], references.at(-2)]).toEqual([
    10_500,
    "COPY-10500",
    "COPY-2",
  ]);
  expect(DB.trips).toBeLessThan(12);
});

test("however large the leads, no query brings much more than a megabyte", async () => {
  await submit(largestLeads.individual);
  await multiplyLead(200);
  const sizes = [];
  const DB = watchedDatabase(async (run) => {
    const result = await run();
    sizes.push(Buffer.byteLength(JSON.stringify(result)));
    return result;
  });
  const reply = await staffCall("/api/leads.csv", { env: testEnv({ DB }) });
  expect(parse(Buffer.from(await reply.arrayBuffer()), { bom: true })).toHaveLength(201);
  expect(Math.max(...sizes)).toBeLessThan(1_200_000);
});

test("whichever query fails, the reply is an error, never a short file", async () => {
  await submit();
  await multiplyLead(3000);
  const whole = watchedDatabase((run) => run());
  await exported("", { env: testEnv({ DB: whole }) });
  expect(whole.trips).toBeGreaterThan(3);
  for (let failing = 1; failing <= whole.trips; failing++) {
    const DB = watchedDatabase((run, trip) =>
      trip === failing ? Promise.reject(new Error("Too many subrequests")) : run(),
    );
    expect((await staffCall("/api/leads.csv", { env: testEnv({ DB }) })).status).toBe(503);
  }
});

test("a file that would fill the isolate's memory is refused", async () => {
  const lead = await fileOf(await submit());
  // Random text, since it is the compressed size that counts.
  const noise = () =>
    Buffer.from(crypto.getRandomValues(new Uint8Array(50_000))).toString("base64");
  let groupsRead = 0;
  async function* endless() {
    for (;;) {
      groupsRead++;
      yield Array.from({ length: 20 }, () => ({
        ...lead,
        data: { ...lead.data, message: noise() },
      }));
    }
  }
  expect((await csvFile(endless())).status).toBe(413);
  expect(groupsRead).toBeLessThanOrEqual(33);
});
