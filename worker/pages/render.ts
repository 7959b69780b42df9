import { createRequestHandler } from "@react-router/cloudflare";
import { RouterContextProvider } from "react-router";
import { servicesContext, type Services } from "#app/context.ts";
import { copyAtHand, editionHeader, freshCopyIfQuick, markIfStale } from "#worker/edition/copy.ts";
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
  // The router asks for data only from a page that is already open, so that can wait a moment for D1.
  const isData = new URL(invocation.request.url).pathname.endsWith(".data");
  const copy = await (isData ? freshCopyIfQuick : copyAtHand)(invocation);
  const unused = (): void => {};
  const event = {
    request: invocation.request,
    env: servicesFor(invocation, editionOf(invocation.env, copy)),
    waitUntil: unused,
    passThroughOnException: unused,
  };
  const rendered = await handleRequest(event as unknown as PagesEvent);
  const response = new Response(rendered.body, rendered);
  response.headers.set(editionHeader, String(copy.id));
  markIfStale(response.headers, copy);
  return response;
}
