import { renderToReadableStream } from "react-dom/server";
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from "react-router";
import { isPrivateRoute, publicManifestUrl } from "#app/lib/private-routes.ts";
import { CachedPage } from "#app/shell/use-page-query.ts";
import { findPublicPage } from "#domain/site/pages.ts";
import { servicesContext } from "./context.ts";
import { contentSecurityPolicy } from "./shell/content-security-policy.server.ts";
import publicStyles from "./styles/app.css?inline";
import staffStyles from "./styles/staff.css?inline";

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  routerContext: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const { site, curriculum, reportError } = context.get(servicesContext);
  // The nonce never leaves the server. It marks the framework's own scripts, so that a script
  // smuggled into the page would not be given a hash along with them.
  const nonce = crypto.randomUUID();
  const { manifest, staticHandlerContext } = routerContext;
  const isPrivate = staticHandlerContext.matches.some(({ route }) => isPrivateRoute(route.id));
  const url = isPrivate ? manifest.url : publicManifestUrl(manifest.url);
  const stream = await renderToReadableStream(
    <>
      {/* Inline, so that the first paint needs no second request; here, so that no script carries it. */}
      <style href="app" precedence="default">
        {isPrivate ? staffStyles : publicStyles}
      </style>
      <CachedPage value={findPublicPage(curriculum, new URL(request.url).pathname)}>
        <ServerRouter
          context={{ ...routerContext, manifest: { ...manifest, url } }}
          url={request.url}
          nonce={nonce}
        />
      </CachedPage>
    </>,
    { onError: reportError, progressiveChunkSize: Infinity },
  );
  await stream.allReady;
  const html = await new Response(stream).text();

  const scripts = html.matchAll(
    new RegExp(`<script[^>]* nonce="${nonce}"[^>]*>([^]*?)</script>`, "g"),
  );
  const hashes = await Promise.all([...scripts].map(([, code = ""]) => sha256(code)));
  // Vite's hot reload injects scripts that no hash could cover.
  headers.set(
    "Content-Security-Policy",
    import.meta.env.DEV ? "frame-ancestors 'none'" : contentSecurityPolicy(site, hashes),
  );
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(html.replaceAll(` nonce="${nonce}"`, ""), { status, headers });
}

// The default handler would print the whole error, and a query error holds a visitor's answers.
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || isRouteErrorResponse(error)) return;
  context.get(servicesContext).reportError(error);
};
