import { renderToReadableStream } from "react-dom/server";
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from "react-router";
import { siteScript } from "virtual:browser-code";
import { CachedPage } from "#app/shell/use-page-query.ts";
import { findPublicPage } from "#domain/site/pages.ts";
import { servicesContext } from "./context.ts";
import { contentSecurityPolicy } from "./shell/content-security-policy.server.ts";
import publicStyles from "./styles/app.css?inline";
import staffStyles from "./styles/staff.css?inline";

declare const BUILD_ID: string;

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
  const { site, curriculum, isPart, reportError } = context.get(servicesContext);
  // The nonce never leaves the server. It marks our own scripts, so that a script
  // smuggled into the page would not be given a hash along with them.
  const nonce = crypto.randomUUID();
  const isIn = (folder: string): boolean =>
    routerContext.staticHandlerContext.matches.some(({ route }) =>
      route.id.startsWith(`routes/${folder}/`),
    );
  const isPrivate = isIn("staff") || isIn("private");
  // A page is swapped only for one that its stylesheet, script and policy can serve.
  const build = await sha256(BUILD_ID + contentSecurityPolicy(site, []));
  const stream = await renderToReadableStream(
    <>
      {!isPrivate && <meta name="build" content={build} />}
      {!isPrivate && <meta name="edition" content={String(site.edition)} />}
      {/* Inline, so that the first paint needs no second request. */}
      {!isPart && (
        <style href="app" precedence="default">
          {isPrivate ? staffStyles : publicStyles}
        </style>
      )}
      <CachedPage value={findPublicPage(curriculum, new URL(request.url).pathname)}>
        <ServerRouter context={routerContext} url={request.url} nonce={nonce} />
      </CachedPage>
    </>,
    {
      // Inline too, so that it is there for the first tap.
      bootstrapScriptContent: isPart || isIn("staff") ? undefined : siteScript,
      nonce: { script: nonce },
      onError: reportError,
      progressiveChunkSize: Infinity,
    },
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
