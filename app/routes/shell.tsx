import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { servicesContext } from "#app/context.ts";
import { errorMeta, ErrorScreen } from "#app/shell/error-screens.tsx";
import { Shell } from "#app/shell/shell.tsx";
import { CatalogueContext, CurriculumContext } from "#app/shell/use-edition.ts";
import type { Listing } from "#domain/catalogue/catalogue.ts";
import type { Route } from "./+types/shell.ts";

export function loader({ context }: Route.LoaderArgs): Listing {
  const { catalogue, curriculum } = context.get(servicesContext);
  return { catalogue, curriculum };
}

export const meta = errorMeta;

/** The frame of every visitor's page. It is rendered on the server alone. */
export default function ShellRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <CatalogueContext value={loaderData.catalogue}>
      <CurriculumContext value={loaderData.curriculum}>
        <Shell>
          <Outlet />
        </Shell>
      </CurriculumContext>
    </CatalogueContext>
  );
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <Shell>
      <ErrorScreen error={error} />
    </Shell>
  );
}
