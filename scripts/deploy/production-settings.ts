import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { checkValues, settingNames } from "#worker/settings.ts";

export const settingsFile = ".prod.vars";

const demoValue = /555\W?01\d\d|[@./]example\.(com|net|org)\b/i;

/** Never `.dev.vars` or the environment, so that nothing local can reach the live site. */
export function readProductionSettings(): Record<string, string> {
  const values = existsSync(settingsFile) ? parseEnv(readFileSync(settingsFile, "utf8")) : {};
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      value?.trim() ? [[name, value.trim()]] : [],
    ),
  );
}

export function saveStaffKey(key: string): void {
  appendFileSync(settingsFile, `\nSTAFF_KEY="${key}"\n`, { mode: 0o600 });
}

export function reasonsNotToShip(settings: Record<string, string>): string[] {
  const reasons = Object.entries(settings).flatMap(([name, value]) => {
    if (name === "LOCAL_MODE") return "LOCAL_MODE is for your own computer only.";
    if (!settingNames.some((known) => known === name)) return `${name} is not a setting.`;
    return /^(CONTACT|NOTIFY|SITE)_/.test(name) && demoValue.test(value)
      ? `${name} holds a demo value.`
      : [];
  });
  return [...reasons, ...checkValues(settings).problems];
}
