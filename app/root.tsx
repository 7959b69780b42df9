import type { ReactNode } from "react";
import { Meta, Outlet, type ShouldRevalidateFunctionArgs } from "react-router";
import type { Site } from "#domain/site/site.ts";
import type { Route } from "./+types/root.ts";
import { servicesContext } from "./context.ts";
import { SiteContext } from "./shell/use-edition.ts";
import displayFont from "./styles/bricolage-english.woff2?url";
import { DeadEnd } from "./ui/dead-end.tsx";

export function loader({ context }: Route.LoaderArgs): Site {
  return context.get(servicesContext).site;
}

// The desk loads the settings again only when an owner has published new ones.
export function shouldRevalidate({ formData }: ShouldRevalidateFunctionArgs): boolean {
  return formData?.get("intent") === "publish";
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#06182b" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="preload" href={displayFont} as="font" type="font/woff2" crossOrigin="" />
        <Meta />
      </head>
      <body>{children}</body>
    </html>
  );
}

export default function Root({ loaderData: site }: Route.ComponentProps): ReactNode {
  return (
    <SiteContext value={site}>
      <Outlet />
    </SiteContext>
  );
}

/** Reached only when the shell itself cannot be shown, so it relies on no settings. */
export function ErrorBoundary(): ReactNode {
  return (
    <main>
      <title>Something Went Wrong</title>
      <DeadEnd title="Something Went Wrong" text="We could not show this page.">
        <a href="/contact-register" className="button button-main">
          Contact Us/Register
        </a>
      </DeadEnd>
    </main>
  );
}
