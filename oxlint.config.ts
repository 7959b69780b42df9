import { readdirSync } from "node:fs";
import { defineConfig, type OxlintOverride } from "oxlint";

type Ban = { name: string; message: string; importNames?: string[]; allowTypeImports?: true };

const passedIn =
  "The catalogue and hours are passed in: see useCatalogue, useSite and freshEdition.";
const catalogueFiles = ["categories", "courses", "form-courses", "prices"];
const catalogueIn = (folder: string): Ban[] =>
  catalogueFiles.map((file) => ({
    name: `${folder}/${file}.ts`,
    allowTypeImports: true,
    message: passedIn,
  }));
const startingValues: Ban[] = [
  ...catalogueIn("#content"),
  { name: "#content/business.ts", importNames: ["openingHours"], message: passedIn },
];
const rawQuery: Ban = {
  name: "react-router",
  importNames: ["useSearchParams"],
  message: "A public page reads its query with usePageQuery, so that its cache key knows of it.",
};
const routersLink: Ban = {
  name: "react-router",
  importNames: ["Link", "NavLink", "Form", "useNavigate", "useNavigation", "useFetcher"],
  message: "A visitor's page is a document, with no router in the browser. Use plain HTML.",
};
const asDocument = [rawQuery, routersLink];
const queries: Ban = { name: "drizzle-orm", message: "Only worker/db writes queries." };

/** Lets these files import only the given parts of the project, besides their own folder and packages. */
function layer(files: string, allowed: string[], ...bans: (Ban | Ban[])[]): OxlintOverride {
  const patterns = [
    { group: ["../**"], message: "Leave a folder by its # alias." },
    {
      group: ["#*/**", ...allowed.map((path) => `!${path}`)],
      message: `Of the project, this folder imports only: ${allowed.join(", ") || "itself"}.`,
    },
  ];
  return {
    files: [files],
    rules: {
      "no-restricted-imports": ["error", { patterns, paths: bans.flat() }],
    },
  };
}

const rules = ["#domain/**", "#content/**", "#app/lib/**"];
const parts = [...rules, "#app/ui/**", "#app/shell/**", "#app/context.ts"];
const server = [...rules, "#worker/**", "#app/context.ts"];

// A later entry replaces an earlier one for the files that both match.
const layers = [
  layer("content/**", [], catalogueIn(".")),
  layer("app/**", [...parts, "#app/features/**"], startingValues, asDocument),
  layer("app/routes/staff/**", [...parts, "#app/features/staff/**"], startingValues),
  ...readdirSync("app/features").map((name) =>
    layer(
      `app/features/${name}/**`,
      [...parts, `#app/features/${name}/**`],
      startingValues,
      asDocument,
    ),
  ),
  // The desk is never cached, and has the router.
  layer("app/features/staff/**", [...parts, "#app/features/staff/**"], startingValues),
  layer("app/shell/**", parts, startingValues, asDocument),
  layer("app/shell/use-page-query.ts", rules, startingValues),
  layer(
    "app/browser/**",
    [
      "#app/browser/**",
      "#app/lib/**",
      "#domain/**",
      "#app/shell/landing.ts",
      "#app/shell/hydrate-island.tsx",
    ],
    {
      name: "react",
      allowTypeImports: true,
      message: "Every page carries this script. Only an island has React.",
    },
  ),
  layer("app/ui/**", ["#app/lib/**"]),
  layer("app/lib/**", []),
  layer("app/domain/**", rules, startingValues, {
    name: "react",
    message: "The Worker runs this too.",
  }),
  layer("worker/**", server, startingValues, queries),
  layer("worker/db/**", server, startingValues),
  layer("app/domain/edition/entries.ts", rules, catalogueIn("#content")),
  layer("worker/edition/starting-catalogue.ts", rules),
];

export default defineConfig({
  plugins: ["eslint", "typescript", "oxc", "import", "react", "jsx-a11y", "unicorn"],
  categories: { correctness: "error" },
  rules: {
    "typescript/no-explicit-any": "error",
    "typescript/no-non-null-assertion": "error",
    "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
    "import/no-cycle": "error",
    "react/rules-of-hooks": "error",
    eqeqeq: "error",
    "no-restricted-imports": ["error", { paths: catalogueIn("#content") }],
    "no-nested-ternary": "error",
    "jsx-a11y/control-has-associated-label": ["error", { depth: 4 }],
    "jsx-a11y/prefer-tag-over-role": "off",
    "jsx-a11y/no-noninteractive-tabindex": ["error", { tags: ["section"], roles: ["region"] }],
  },
  overrides: [
    ...layers,
    {
      // Two other engines had these by March 2023, so the types of that date allow them. Safari 16.4 lacks them.
      files: ["app/**"],
      rules: {
        "no-restricted-globals": [
          "error",
          "requestIdleCallback",
          "cancelIdleCallback",
          "scheduler",
          "cookieStore",
          "navigation",
        ],
      },
    },
    {
      files: ["**/*.test.ts", "tests/**"],
      rules: {
        "no-restricted-imports": "off",
        "typescript/explicit-function-return-type": "off",
        "react/rules-of-hooks": "off",
        "no-empty-pattern": "off",
      },
    },
  ],
});
