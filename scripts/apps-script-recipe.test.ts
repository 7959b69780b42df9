import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";

test("the manual's Google Sheets recipe adds each event once", () => {
  const [recipe] = readFileSync("docs/reference.md", "utf8").match(/function doPost[^]*?\n}\n/);
  const cells = [];
  const sheet = {
    appendRow: (row) => cells.push(row.map((cell) => cell.replace(/^'/, ""))),
    createTextFinder: (text) => ({
      matchEntireCell: () => ({ findNext: () => cells.flat().includes(text) || null }),
    }),
  };
  const doPost = runInNewContext(`(${recipe})`, {
    SpreadsheetApp: { getActiveSpreadsheet: () => ({ getSheets: () => [sheet] }), flush() {} },
    LockService: { getScriptLock: () => ({ waitLock() {} }) },
    ContentService: { createTextOutput: (text) => text },
  });
  const post = (type, timestamp) =>
    doPost({
      postData: { contents: JSON.stringify({ type, timestamp, data: { reference: "R" } }) },
    });

  expect([post("lead.created", "1"), post("lead.created", "1")]).toEqual(["ok", "ok"]);
  post("lead.call_requested", "1");
  post("lead.call_requested", "2");
  expect(cells).toHaveLength(3);
});
