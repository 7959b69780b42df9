import { globSync } from "node:fs";
import { expect, test } from "vitest";
import routes from "./routes.ts";

const filesOf = (entries = []) =>
  entries.flatMap(({ file, children }) => [file, ...filesOf(children)]);

test("every route module is declared as a page, and every page has its module", () => {
  expect(new Set(filesOf(routes))).toEqual(
    new Set(globSync("routes/**/*.{ts,tsx}", { cwd: "app" })),
  );
});
