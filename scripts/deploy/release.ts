import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newStaffKey } from "#scripts/lib/local-settings.ts";
import { settingNames } from "#worker/settings.ts";
import { reasonsNotToShip, settingsFile } from "./production-settings.ts";

export type Wrangler = {
  /** Runs a command that the owner sees and may answer. Throws if it fails. */
  run: (...args: string[]) => void;
  /** Runs a command for its output, with no prompts. */
  ask: (...args: string[]) => { ok: boolean; output: string };
};

type Options = {
  wrangler: Wrangler;
  configPath: string;
  settings: Record<string, string>;
  dryRun?: boolean;
};
type Config = {
  name: string;
  send_email: unknown[];
  d1_databases: [{ database_name: string; database_id?: string }];
};
export type Release = { generatedKey: string | undefined; unset: string[] };

function outputOf(wrangler: Wrangler, ...args: string[]): string {
  const { ok, output } = wrangler.ask(...args);
  if (!ok) throw new Error(`Failed: wrangler ${args.join(" ")}\n${output}`);
  return output;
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
  wrangler.run("d1", "create", name, "--update-config=false");
  return findDatabase(wrangler, name);
}

/** Takes a build from a Cloudflare login to a live site. A dry run asks Cloudflare nothing. */
export function release({ wrangler, configPath, settings, dryRun }: Options): Release {
  const reasons = reasonsNotToShip(settings);
  if (reasons.length > 0) throw new Error(`Mend ${settingsFile} first:\n  ${reasons.join("\n  ")}`);

  if (!dryRun && !wrangler.ask("whoami", "--json").ok) wrangler.run("login");
  const isSet = new Set([
    ...Object.keys(settings),
    ...(dryRun ? [] : secretsOnCloudflare(wrangler)),
  ]);
  if (isSet.has("LOCAL_MODE"))
    throw new Error("LOCAL_MODE is set on Cloudflare. Delete it there first.");
  const generatedKey = isSet.has("STAFF_KEY") ? undefined : newStaffKey();

  const config: Config = JSON.parse(readFileSync(configPath, "utf8"));
  const [database] = config.d1_databases;
  if (!dryRun) database.database_id = ensureDatabase(wrangler, database.database_name);
  // The binding needs e-mail to be set up on the account, which most sites will not have done.
  if (!isSet.has("NOTIFY_EMAIL")) config.send_email = [];
  const deployConfig = configPath.replace(/\.json$/, ".deploy.json");
  writeFileSync(deployConfig, JSON.stringify(config));

  // Unprompted: declining wrangler's prompt counts as success, and the code would ship regardless.
  if (!dryRun)
    console.log(
      outputOf(wrangler, "d1", "migrations", "apply", "DB", "--remote", "--config", deployConfig),
    );

  const privateFolder = mkdtempSync(join(tmpdir(), "site-secrets-"));
  try {
    const secretsFile = join(privateFolder, "secrets.json");
    writeFileSync(secretsFile, JSON.stringify({ STAFF_KEY: generatedKey, ...settings }));
    wrangler.run(
      "deploy",
      "--config",
      deployConfig,
      "--secrets-file",
      secretsFile,
      ...(dryRun ? ["--dry-run"] : []),
    );
  } finally {
    rmSync(privateFolder, { recursive: true });
  }
  return {
    generatedKey,
    unset: settingNames.filter(
      (name) => !isSet.has(name) && name !== "STAFF_KEY" && name !== "LOCAL_MODE",
    ),
  };
}
