import { readFileSync, writeFileSync } from "node:fs";
import { newStaffKey } from "#scripts/lib/local-settings.ts";
import { settingNames } from "#worker/settings.ts";
import { migrateRemote } from "./migrate.ts";
import { reasonsNotToShip, settingsFile } from "./production-settings.ts";
import { outputOf, withFile, type Wrangler } from "./wrangler.ts";

type Options = {
  wrangler: Wrangler;
  configPath: string;
  settings: Record<string, string>;
  saveStaffKey: (key: string) => void;
  dryRun?: boolean;
};
type Config = {
  name: string;
  workers_dev?: boolean;
  preview_urls?: boolean;
  routes?: { pattern: string; custom_domain: true }[];
  send_email: unknown[];
  d1_databases: [{ database_name: string; database_id?: string }];
};
export type Release = { versionId?: string; generatedKey?: string; unset: string[] };

/** Reads the report that wrangler writes, one JSON object a line. */
export function versionIdIn(report: string): string | undefined {
  const entries = report
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return entries.find(({ type }) => type === "deploy")?.version_id ?? undefined;
}

function findDatabase(wrangler: Wrangler, name: string): string | undefined {
  const databases: { name: string; uuid: string }[] = JSON.parse(
    outputOf(wrangler, "d1", "list", "--json"),
  );
  return databases.find((database) => database.name === name)?.uuid;
}

function secretsOnCloudflare(wrangler: Wrangler): string[] {
  const { ok, output } = wrangler.ask("secret", "list", "--format", "json");
  if (ok) return JSON.parse(output).map(({ name }: { name: string }) => name);
  // Any other failure must stop the deploy, or a working staff key would be replaced.
  if (/Worker ".*" not found/.test(output)) return [];
  throw new Error(`The site's secrets could not be listed.\n${output}`);
}

function ensureDatabase(wrangler: Wrangler, name: string): string | undefined {
  const existing = findDatabase(wrangler, name);
  if (existing) return existing;
  // Eastern North America, near the staff. It cannot be changed later.
  wrangler.run("d1", "create", name, "--location=enam", "--update-config=false");
  return findDatabase(wrangler, name);
}

/** With an own domain the `workers.dev` address is off, or it would be a second copy of the site. */
function addressesOf(
  siteUrl: string | undefined,
): Pick<Config, "workers_dev" | "preview_urls" | "routes"> {
  const host = siteUrl && new URL(siteUrl).hostname;
  if (!host || host.endsWith(".workers.dev")) return { workers_dev: true, preview_urls: false };
  return {
    workers_dev: false,
    preview_urls: false,
    routes: [{ pattern: host, custom_domain: true }],
  };
}

/** Takes a build from a Cloudflare login to a live site. A dry run asks Cloudflare nothing. */
export function release({
  wrangler,
  configPath,
  settings,
  saveStaffKey,
  dryRun,
}: Options): Release {
  const reasons = reasonsNotToShip(settings);
  if (reasons.length > 0) throw new Error(`Mend ${settingsFile} first:\n  ${reasons.join("\n  ")}`);

  if (!dryRun && !wrangler.ask("whoami", "--json").ok) wrangler.run("login");
  const isSet = new Set([
    ...Object.keys(settings),
    ...(dryRun ? [] : secretsOnCloudflare(wrangler)),
  ]);
  if (isSet.has("LOCAL_MODE"))
    throw new Error("LOCAL_MODE is set on Cloudflare. Delete it there first.");
  // Cloudflare never shows a secret again, so the deploy could not tell which domain to serve.
  if (isSet.has("SITE_URL") && !settings.SITE_URL)
    throw new Error(
      `SITE_URL is set on Cloudflare. Add it to ${settingsFile} too, or delete it there.`,
    );

  const config: Config = JSON.parse(readFileSync(configPath, "utf8"));
  const [database] = config.d1_databases;
  if (!dryRun) database.database_id = ensureDatabase(wrangler, database.database_name);
  // The binding needs e-mail to be set up on the account, which most sites will not have done.
  if (!isSet.has("NOTIFY_EMAIL")) config.send_email = [];
  const deployConfig = configPath.replace(/\.json$/, ".deploy.json");
  writeFileSync(deployConfig, JSON.stringify({ ...config, ...addressesOf(settings.SITE_URL) }));

  if (!dryRun) migrateRemote(wrangler, deployConfig);

  const generatedKey = dryRun || isSet.has("STAFF_KEY") ? undefined : newStaffKey();
  // Before the upload, which can store the key and then fail at a later step.
  if (generatedKey) saveStaffKey(generatedKey);

  const flags = ["--config", deployConfig, ...(dryRun ? ["--dry-run"] : [])];
  const secrets = JSON.stringify({ STAFF_KEY: generatedKey, ...settings });
  const versionId = withFile("secrets.json", secrets, (path) =>
    wrangler.deploy("--secrets-file", path, ...flags),
  );
  if (!versionId && !dryRun)
    throw new Error("Nothing was deployed: the site still runs its earlier version.");
  return {
    versionId,
    generatedKey,
    unset: settingNames.filter(
      (name) => !isSet.has(name) && name !== "STAFF_KEY" && name !== "LOCAL_MODE",
    ),
  };
}
