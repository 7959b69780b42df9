import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { settingNames } from "#worker/settings.ts";

const file = ".dev.vars";

export const demoSettings = {
  LOCAL_MODE: "true",
  CONTACT_PHONE: "(202) 555-0142",
  CONTACT_EMAIL: "training@example.com",
};

export function newStaffKey(): string {
  return randomBytes(24).toString("hex");
}

/** `.dev.vars`, created if missing. The environment overrides it, even with an empty value. */
export function localSettings(): Record<string, string> {
  if (!existsSync(file)) {
    const lines = Object.entries({ STAFF_KEY: newStaffKey(), ...demoSettings }).map(
      ([name, value]) => `${name}="${value}"\n`,
    );
    const heading = "# Local settings, never deployed. docs/deploying.md lists them all.\n";
    writeFileSync(file, heading + lines.join(""), { mode: 0o600 });
  }
  const values = { ...parseEnv(readFileSync(file, "utf8")), ...process.env };
  return Object.fromEntries(settingNames.map((name) => [name, values[name] ?? ""]));
}
