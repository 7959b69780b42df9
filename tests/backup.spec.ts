import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "playwright/test";
import { demoSettings, newStaffKey } from "#scripts/lib/local-settings.ts";
import { migrate } from "#scripts/lib/prepare.ts";
import { serve } from "#scripts/lib/serve.ts";
import { allLeads, keyHeader, postCall, postLead, staffCall } from "#scripts/lib/site-client.ts";
import { issueOn, publishOn, send } from "./support/desk.ts";
import { largestLeads } from "./support/largest-leads.ts";

/** The documented commands, with `--local` for `--remote`, in a folder with a database of its own. */
function localDatabase(folder) {
  mkdirSync(folder, { recursive: true });
  cpSync("wrangler.toml", join(folder, "wrangler.toml"));
  return {
    stateDir: join(folder, ".wrangler/state"),
    d1: (command, ...flags) =>
      execFileSync(
        "wrangler",
        ["d1", command, "lifeguard-certification-site", "--local", ...flags],
        { cwd: folder },
      ),
  };
}

function rowsOfEachTable({ stateDir }) {
  const [file] = globSync(`${stateDir}/v3/d1/*/*.sqlite`).filter(
    (path) => !path.endsWith("metadata.sqlite"),
  );
  const database = new DatabaseSync(file);
  const tables = database
    .prepare(
      "select name from sqlite_master where type = 'table' and name not glob '_*' and name not glob 'sqlite*'",
    )
    .all();
  return Object.fromEntries(
    tables.map(({ name }) => [name, database.prepare(`select * from ${name}`).all()]),
  );
}

test("the largest leads survive an export and a restore", async ({}, testInfo) => {
  const [source, restored] = ["source", "restored"].map((name) =>
    localDatabase(testInfo.outputPath(name)),
  );
  const staffKey = newStaffKey();
  async function withSite({ stateDir }, work) {
    const settings = { STAFF_KEY: staffKey };
    const site = await serve({ port: 0, stateDir, settings, handleStructuredLogs: () => {} });
    return work({ ...site, staffKey }).finally(() => site.miniflare.dispose());
  }
  const everyLead = async (site) => [await allLeads(site), await allLeads(site, "status=held")];

  migrate(source.stateDir);
  const before = await withSite(source, async (site) => {
    const posts = Object.values(largestLeads);
    const held = {
      ...largestLeads.individual,
      certificationDate: "2027-09-29",
      name: "語".repeat(300),
    };
    for (const lead of [...posts, held, largestLeads.individual, held]) {
      const reply = await postLead(site.origin, 1, lead);
      const call = await postCall(site.origin, reply, `5550100199${"𠮷".repeat(244)}`);
      expect([reply.status, call.status]).toEqual([200, 303]);
    }
    await postLead(site.origin, 1, held);
    for (const { reference } of await allLeads(site)) {
      const act = (fields) => staffCall(site, `/api/desk/leads/${reference}`, fields);
      await act({ intent: "note", text: "\uFDFA".repeat(5000) });
      await act({ intent: "status", status: "lost", lostReason: "語".repeat(100) });
    }
    return everyLead(site);
  });
  expect(before.map((leads) => leads.length)).toEqual([5, 2]);

  const backup = testInfo.outputPath("backup.sql");
  source.d1("export", "--output", backup);
  const statements = readFileSync(backup, "utf8").split("\n");
  expect(Math.max(...statements.map((line) => Buffer.byteLength(line)))).toBeLessThan(100_000);
  const answerBytes = Buffer.byteLength(JSON.stringify(largestLeads.unfolding));
  const unfolding = statements.find((line) => line.includes("\uFDFA") && line.includes("leads"));
  expect(Buffer.byteLength(unfolding)).toBeLessThan(3 * answerBytes);

  restored.d1("execute", "--file", backup);
  expect(await withSite(restored, everyLead)).toEqual(before);
});

test("a backup holds every table, and a restore gives back the same", async ({}, testInfo) => {
  const [source, restored] = ["source", "restored"].map((name) =>
    localDatabase(testInfo.outputPath(name)),
  );
  migrate(source.stateDir);
  const staffKey = newStaffKey();
  const settings = { ...demoSettings, STAFF_KEY: staffKey };
  const site = {
    ...(await serve({
      port: 0,
      stateDir: source.stateDir,
      settings,
      handleStructuredLogs: () => {},
    })),
    staffKey,
  };
  try {
    const post = (path, form) =>
      fetch(site.origin + path, {
        method: "POST",
        redirect: "manual",
        headers: keyHeader(site),
        body: new URLSearchParams(form),
      });
    const invite = async (email) =>
      (
        await post("/staff/team", { intent: "invite", name: "Front Desk", email, role: "owner" })
      ).text();
    const [link] = (await invite("desk@example.com")).match(/\/staff\/join\?token=\w+/);
    await post(link, { email: "desk@example.com", password: "lane rope whistle" });
    await invite("other@example.com");
    await post("/staff/sign-in", { email: "desk@example.com", password: "a wrong password" });
    await post("/staff/team", { intent: "addToken", name: "CRM", kind: "read" });
    await publishOn(site, { announcement: "It's \\n closed; -- sorry" });
    await staffCall(site, "/api/desk/logo", {
      base64: readFileSync("docs/screenshot.png").subarray(0, 39_999).toString("base64"),
    });
    const { reference } = await send(site, 1, { exactCourse: "junior-lifeguard" });
    await send(site, 1, { exactCourse: "junior-lifeguard" });
    await issueOn(site, reference);
    await staffCall(site, `/api/desk/leads/${reference}`, {
      intent: "note",
      text: "See C:\\new\nand call",
    });
    await expect
      .poll(async () => (await staffCall(site, "/api/destinations")).visitorEmail.recent)
      .toHaveLength(1);
  } finally {
    await site.miniflare.dispose();
  }

  const backup = testInfo.outputPath("backup.sql");
  source.d1("export", "--output", backup);
  restored.d1("execute", "--file", backup);
  const [before, after] = [source, restored].map(rowsOfEachTable);
  expect(Object.keys(before).filter((name) => before[name].length === 0)).toEqual([]);
  expect(after).toEqual(before);
});
