import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

/** The files that a page's island needs. */
export function scriptsOf(html: string): string[] {
  return [...new Set(html.match(/\/assets\/[\w.-]+\.js/g))];
}

/** The brotli bytes of all the script that a page runs, inline or fetched. */
export function scriptWeight(html: string): number {
  const inline = [...html.matchAll(/<script(?![^>]*ld\+json)[^>]*>([^]*?)<\/script>/g)];
  return [
    inline.map(([, code]) => code).join(""),
    ...scriptsOf(html).map((path) => readFileSync(`build/client${path}`)),
  ].reduce((total, code) => total + brotliCompressSync(code).length, 0);
}
