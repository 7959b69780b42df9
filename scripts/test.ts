import { installBrowser } from "./lib/browser.ts";
import { build } from "./lib/prepare.ts";
import { run } from "./lib/run.ts";
import { prepareEmptyState } from "./lib/scratch-site.ts";

const [only, ...filters] = process.argv.slice(2);

const stages: Record<string, () => void> = {
  format: () => run("oxfmt", ["--check"]),
  lint: () => run("oxlint", ["--deny-warnings"]),
  types: () => {
    run("react-router", ["typegen"]);
    for (const project of [".", "worker", "scripts"]) run("tsc", ["--project", project]);
  },
  unit: () => run("vitest", ["run", "--project", "unit", ...filters]),
  worker: () => run("vitest", ["run", "--project", "worker", ...filters]),
  browser: () => {
    installBrowser();
    build();
    prepareEmptyState();
    run("playwright", ["test", ...filters]);
  },
};

if (only && !Object.hasOwn(stages, only)) {
  console.error(`There is no stage "${only}". The stages: ${Object.keys(stages).join(", ")}.`);
  process.exit(1);
}
for (const [name, stage] of Object.entries(stages)) {
  if (only && only !== name) continue;
  console.log(`\n== ${name}`);
  stage();
}
