import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import {
  listed,
  multiplyLead,
  staffCall,
  submit,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";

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

test("every row comes, a thousand to a query", async () => {
  await submit();
  await multiplyLead(2500);
  const DB = watchedDatabase((run) => run());
  const rows = await exported("", { env: testEnv({ DB }) });
  expect([new Set(rows.map((row) => row.Reference)).size, DB.trips]).toEqual([2500, 3]);
});

test("a query that fails midway breaks the download, and never shortens it", async () => {
  await submit();
  await multiplyLead(1500);
  const DB = watchedDatabase((run, trip) =>
    trip === 2 ? Promise.reject(new Error("Too many subrequests")) : run(),
  );
  await expect(exported("", { env: testEnv({ DB }) })).rejects.toThrow("The export broke off");
});
