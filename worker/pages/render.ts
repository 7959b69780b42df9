import { createRequestHandler } from "@react-router/cloudflare";
import { RouterContextProvider } from "react-router";
import { servicesContext, type Services } from "#app/context.ts";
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
  const unused = (): void => {};
  const event = {
    request: invocation.request,
    env: servicesFor(invocation),
    waitUntil: unused,
    passThroughOnException: unused,
  };
  return handleRequest(event as unknown as PagesEvent);
}
