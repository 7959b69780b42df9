import { globSync, readFileSync, writeFileSync } from "node:fs";
import { isPrivateRoute, publicManifestUrl } from "#app/lib/private-routes.ts";

/** Writes a copy of the router's route table without the private pages, for visitors to download. */
export function writePublicManifest(): void {
  for (const path of globSync("build/client/assets/manifest-*.js")) {
    const script = readFileSync(path, "utf8").replace(/\{.*\}/s, (json) => {
      const manifest = JSON.parse(json);
      // The router preloads whatever address the table gives as its own.
      const own = { ...manifest, url: publicManifestUrl(manifest.url) };
      return JSON.stringify(own, (key, value) => (isPrivateRoute(key) ? undefined : value));
    });
    writeFileSync(publicManifestUrl(path), script);
  }
}
