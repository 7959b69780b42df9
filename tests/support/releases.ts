import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { origin, setClock } from "./worker.ts";

/** Soon after each backup was taken, so that its links and retries have not run out. */
const upgradeTimes = {
  "1.0.0": "2027-01-02T11:40:00Z",
  "1.3.0": "2027-01-05T06:00:00Z",
};

export const releases = Object.keys(upgradeTimes);

/** Replaces the database with the backup of one that a release wrote, through its own pages and API. */
export async function restoreRelease(release) {
  const { results } = await env.DB.prepare(
    "select name from sqlite_master where type = 'table' and name not glob '_*' and name not glob 'sqlite*' order by rowid desc",
  ).all();
  const { queries } = env.FIXTURES.find(({ name }) => name === `release-${release}.sql`);
  await env.DB.batch(
    [...results.map(({ name }) => `drop table ${name}`), ...queries].map((query) =>
      env.DB.prepare(query),
    ),
  );
  await caches.default.delete(`${origin}/page-cache/edition`);
  setClock(upgradeTimes[release]);
}

/** Applies the migrations that are pending, or only those among the first `count`. */
export const upgrade = (count) => applyD1Migrations(env.DB, env.MIGRATIONS.slice(0, count));
