import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { servicesContext } from "#app/context.ts";
import { CatalogueContext } from "#app/shell/use-catalogue.ts";
import { CurriculumContext } from "#app/shell/use-curriculum.ts";
import { hasEditionMoved } from "#app/shell/use-edition-check.ts";
import type { Listing } from "#domain/catalogue/catalogue.ts";
import type { Route } from "./+types/listing.ts";

export function loader({ context }: Route.LoaderArgs): Listing {
  const { catalogue, curriculum } = context.get(servicesContext);
  return { catalogue, curriculum };
}

export const shouldRevalidate = hasEditionMoved;

/** Gives a visitor's pages the edition's courses and prices. */
export default function ListingRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <CatalogueContext value={loaderData.catalogue}>
      <CurriculumContext value={loaderData.curriculum}>
        <Outlet />
      </CurriculumContext>
    </CatalogueContext>
  );
}
