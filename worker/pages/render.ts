import { createRequestHandler } from "@react-router/cloudflare";
import { RouterContextProvider } from "react-router";
import { servicesContext, type Services } from "#app/context.ts";
import { findPublicPage, mayBePublicPage } from "#domain/site/pages.ts";
import { editionHeader, pageOfPart } from "#domain/site/parts.ts";
import { cachedEdition, markIfStale, recentEdition } from "#worker/edition/cache.ts";
import { editionOf } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { servicesFor } from "./services.ts";

const handleRequest = createRequestHandler<Services>({
  build: () => import("virtual:react-router/server-build"),
  mode: import.meta.env.MODE,
  getLoadContext({ context }) {
    const provider = new RouterContextProvider();
    provider.set(servicesContext, context.cloudflare.env);
    return provider;
  },
});

type PagesEvent = Parameters<typeof handleRequest>[0];

/** The adapter takes a Pages-style event. Its `env` is the services, so routes see no binding. */
export async function renderPage(invocation: Invocation): Promise<Response> {
  const url = new URL(invocation.request.url);
  // Only a public page corrects itself once it is open, so anything else waits a moment for D1.
  const copy = await (mayBePublicPage(url.pathname) ? cachedEdition : recentEdition)(invocation);
  const edition = editionOf(invocation.env, copy);

  const partOf = pageOfPart(url.pathname);
  if (partOf && !findPublicPage(edition.curriculum, partOf))
    return new Response("Only a public page has a part.", { status: 404 });
  const unused = (): void => {};
  const event = {
    request: partOf ? new Request(url.origin + partOf + url.search) : invocation.request,
    env: { ...servicesFor(invocation, edition), isPart: Boolean(partOf) },
    waitUntil: unused,
    passThroughOnException: unused,
  };
  const rendered = await handleRequest(event as unknown as PagesEvent);
  const response = new Response(rendered.body, rendered);
  response.headers.set(editionHeader, String(copy.id));
  if (partOf) response.headers.set("X-Robots-Tag", "noindex");
  markIfStale(response.headers, copy);
  return response;
}
