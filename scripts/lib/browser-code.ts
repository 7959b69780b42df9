import { globSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";

export const oldestBrowsers = ["safari16.4", "chrome111", "firefox128"];

const moduleName = "virtual:browser-code";
const siteScript = "/app/browser/site.ts";
const hydrator = "/app/shell/hydrate-island.tsx";

const islandChunks = [
  // Apart from our own code, so that browsers keep it across deploys.
  { name: "react", test: /node_modules.(react|react-dom|scheduler)[\\/]/ },
  // Left alone, each module that two islands share would be a request of its own.
  { name: "shared", minShareCount: 2 },
];

async function chunksOf(options: InlineConfig["build"]): Promise<Rolldown.OutputChunk[]> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { target: oldestBrowsers, modulePreload: false, emptyOutDir: false, ...options },
  });
  return (built as Rolldown.RolldownOutput).output.filter((file) => file.type === "chunk");
}

async function buildSiteScript(): Promise<string | undefined> {
  const [script] = await chunksOf({
    write: false,
    rolldownOptions: { input: `.${siteScript}`, output: { format: "iife" } },
  });
  return script?.code;
}

/** Each island's scripts, by its file. They are built apart from the desk, so that they share no chunk with it. */
async function buildIslands(): Promise<Record<string, string[]>> {
  const islands = globSync("app/**/*.island.tsx").map((file) => `/${file.replaceAll("\\", "/")}`);
  const chunks = await chunksOf({
    outDir: "build/client",
    rolldownOptions: {
      input: Object.fromEntries(
        [hydrator, ...islands].map((file) => [basename(file, ".tsx"), `.${file}`]),
      ),
      preserveEntrySignatures: "strict",
      output: {
        codeSplitting: { groups: islandChunks },
      },
    },
  });
  function scriptsOf(island: string): string[] {
    const entries = [hydrator, island].flatMap((file) =>
      chunks.filter((chunk) => resolve(chunk.facadeModuleId ?? "") === resolve(`.${file}`)),
    );
    // A set's loop also visits what is added during it.
    const names = new Set(entries.map(({ fileName }) => fileName));
    for (const name of names)
      for (const imported of chunks.find(({ fileName }) => fileName === name)?.imports ?? [])
        names.add(imported);
    return [...names].map((name) => `/${name}`);
  }
  return Object.fromEntries(islands.map((island) => [island, scriptsOf(island)]));
}

// Vite serves the sources. React's hot reload must be set up before any component is loaded.
const inDevelopment = `
  export const siteScript = 'import("/@id/__x00__virtual:react-router/inject-hmr-runtime").then(() => import("${siteScript}"))';
  export const islandScripts = (file) => ["${hydrator}", file];`;

/** Gives the Worker the text of the site's script and the URLs of each island's, and keeps visitors' pages out of the desk's build. */
export function browserCode(): Plugin {
  return {
    name: "browser-code",
    enforce: "post",
    resolveId: (id) => (id === moduleName ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${moduleName}`) return undefined;
      if (this.environment.mode !== "build") return inDevelopment;
      return `
        export const siteScript = ${JSON.stringify(await buildSiteScript())};
        const scripts = ${JSON.stringify(await buildIslands())};
        export const islandScripts = (file) => scripts[file];`;
    },
    // The router would make a script of every route, though only the desk's run in a browser.
    transform(_, id) {
      const { mode, name } = this.environment;
      if (mode === "build" && name === "client" && /\/app\/routes\/(?!staff\/)/.test(id))
        return { code: "export default () => null;", map: null };
      return undefined;
    },
    hotUpdate({ modules, server }) {
      if (this.environment.name === "ssr" && modules.length > 0)
        server.environments.client.hot.send("pages-changed");
    },
  };
}
