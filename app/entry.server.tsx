import { renderToReadableStream } from "react-dom/server";
import { isRouteErrorResponse, ServerRouter } from "react-router";
import type { EntryContext, HandleErrorFunction } from "react-router";
import { servicesContext } from "./context.ts";
import styles from "./styles/app.css?inline";

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  routerContext: EntryContext,
): Promise<Response> {
  const body = await renderToReadableStream(
    <>
      {/* Inline, so that the first paint needs no second request; here, so that no script carries it. */}
      <style href="app" precedence="default">
        {styles}
      </style>
      <ServerRouter context={routerContext} url={request.url} />
    </>,
  );
  await body.allReady;
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(body, { status, headers });
}

// The default handler would print the whole error, and a query error holds a visitor's answers.
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || isRouteErrorResponse(error)) return;
  context.get(servicesContext).reportError(error);
};
