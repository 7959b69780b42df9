import { installBrowser } from "./lib/browser.ts";
import { build } from "./lib/prepare.ts";
import { run } from "./lib/run.ts";
import { prepareEmptyState } from "./lib/scratch-site.ts";
import { chosenStages } from "./lib/stages.ts";

const [only, ...filters] = process.argv.slice(2);

const stages: Record<string, () => void> = {
  format: () => run("oxfmt", ["--check"]),
  lint: () => run("oxlint", ["--deny-warnings"]),
  types: () => {
    run("react-router", ["typegen"]);
    for (const project of [".", "app/tsconfig.oldest-browsers.json", "worker", "scripts", "bench"])
      run("tsc", ["--project", project]);
  },
  unused: () => run("knip", []),
  unit: () => run("vitest", ["run", "--project", "unit", ...filters]),
  worker: () => run("vitest", ["run", "--project", "worker", ...filters]),
  browser: () => {
    installBrowser();
    build();
    prepareEmptyState();
    run("playwright", ["test", ...filters]);
  },
};

for (const [name, stage] of chosenStages(stages, only)) {
  console.log(`\n== ${name}`);
  stage();
}
