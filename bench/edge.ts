import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

export type Page = { html: string; status?: number; headers?: Record<string, string> };
export type Edge = { origin: string; stop: () => void };

const types: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".png": "image/png",
};

// A level that an edge can afford on every request.
const compress = (body: string | Buffer): Buffer =>
  brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });

export async function fetchPage(url: string): Promise<Page> {
  const response = await fetch(url);
  return {
    html: await response.text(),
    status: response.status,
    headers: Object.fromEntries(
      [...response.headers].filter(([name]) => /^(content-security-policy|x-edition)$/.test(name)),
    ),
  };
}

/** Stands in for Cloudflare's edge, the same for the site and its baselines: static files, and brotli. */
export async function startEdge(
  pageAt: (path: string) => Promise<Page>,
  folder = "build/client",
): Promise<Edge> {
  const files = new Map<string, Buffer>();
  const server = createServer(async ({ url: path = "/" }, response) => {
    const type = types[extname(path)];
    response.setHeader("Content-Encoding", "br");
    if (type) {
      if (!files.has(path)) files.set(path, compress(readFileSync(folder + path)));
      response
        .writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=31536000" })
        .end(files.get(path));
    } else {
      const { html, status = 200, headers } = await pageAt(path);
      response
        .writeHead(status, { ...headers, "Content-Type": "text/html; charset=utf-8" })
        .end(compress(html));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

const anyScript = /<script[^]*?<\/script>| data-given="[^"]*"/g;

/** The site's pages as static files with no scripts. Each is made at its first request. */
export function startStaticEdge(siteOrigin: string): Promise<Edge> {
  const pages = new Map<string, string>();
  return startEdge(async (path) => {
    const html =
      pages.get(path) ?? (await fetchPage(siteOrigin + path)).html.replaceAll(anyScript, "");
    pages.set(path, html);
    return { html };
  });
}
