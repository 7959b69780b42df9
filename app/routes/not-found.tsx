import { data } from "react-router";
import { servicesContext } from "#app/context.ts";
import { movedTo } from "#app/lib/moved-to.ts";
import { shortenedAddress } from "#domain/catalogue/addresses.ts";
import { tidyPath } from "#domain/site/page-query.ts";
import { publicPagesOf } from "#domain/site/pages.ts";
import type { Route } from "./+types/not-found.ts";

export function loader({ context, params, request }: Route.LoaderArgs): never {
  const { curriculum } = context.get(servicesContext);
  const path = tidyPath(`/${params["*"]}`);
  const meant =
    publicPagesOf(curriculum).find((page) => page.path.toLowerCase() === path)?.path ??
    shortenedAddress(curriculum, path);
  throw meant ? movedTo(meant, request) : data(null, { status: 404 });
}

export function action(): never {
  throw data(null, { status: 404 });
}

// The shell's error boundary draws the screen; a route with no component would not be a page.
export default function NotFound(): null {
  return null;
}
