import type { ComponentType, ReactNode } from "react";
import { islandScripts } from "virtual:browser-code";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { IslandRoot } from "./island-root.tsx";
import { CurriculumContext, useSite } from "./use-edition.ts";

const islands = import.meta.glob("/app/**/*.island.tsx", { eager: true, import: "default" });

type Props<Own> = {
  /** The default export of a `.island.tsx` file. */
  of: ComponentType<Own>;
  props: NoInfer<Own>;
  /** For an island that uses it. */
  catalogue?: Catalogue;
};

/** Renders a component with its page, and has the browser hydrate it alone. It has no router there. */
export function Island<Own extends object>({ of, props, catalogue }: Props<Own>): ReactNode {
  const file = Object.keys(islands).find((path) => islands[path] === of);
  const given = JSON.stringify({ site: useSite(), catalogue, props });
  if (!file) throw new Error(`${of.name} is not the default export of a .island.tsx file`);
  return (
    <site-island data-scripts={islandScripts(file).join(" ")} data-given={given}>
      {/* It is given just what the browser will have, so that it fails here if it needs more. */}
      <CurriculumContext value={null}>
        <IslandRoot of={of} given={given} />
      </CurriculumContext>
    </site-island>
  );
}
