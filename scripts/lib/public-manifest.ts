import { globSync, readFileSync, writeFileSync } from "node:fs";
import { isPrivateRoute, publicManifestUrl } from "#app/lib/private-routes.ts";

function publicPart(key: string, value: unknown): unknown {
  // The router preloads whatever address the table gives as its own.
  if (key === "url") return publicManifestUrl(String(value));
  // The router reads a missing flag as false, and no route has a stylesheet.
  const isNeedless = value === false || key === "css";
  return isNeedless || isPrivateRoute(key) ? undefined : value;
}

/** Writes a copy of the router's route table without the private pages, for visitors to download. */
export function writePublicManifest(): void {
  for (const path of globSync("build/client/assets/manifest-*.js")) {
    const script = readFileSync(path, "utf8").replace(/\{.*\}/s, (json) =>
      JSON.stringify(JSON.parse(json), publicPart),
    );
    writeFileSync(publicManifestUrl(path), script);
  }
}
