import { execFile } from "node:child_process";
import { expect, test } from "playwright/test";

function drill(...flags) {
  return new Promise((resolve) => {
    execFile(process.execPath, ["scripts/drill.ts", "--short", ...flags], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

test.setTimeout(300_000);

test("the short drill loses no lead", async () => {
  expect(await drill()).toEqual({
    code: 0,
    output: expect.stringMatching(
      /160 {2}Acknowledged[^]*4 {2}Deleted\s+156 {2}Stored[^]*The drill passed/,
    ),
  });
});

test("the drill fails when the relay is broken on purpose", async () => {
  expect(await drill("--sabotage")).toEqual({
    code: 1,
    output: expect.stringMatching(/[1-9]\d* {2}Not delivered/),
  });
});
