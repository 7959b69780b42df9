import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const sizes = new Map<string, number>();

export const scriptBudget = (path: string): number =>
  (path === "/contact-register" ? 165 : 120) * 1024;

export function scriptsOf(html: string): string[] {
  return [...new Set(html.match(/\/assets\/[\w.-]+\.js/g))];
}

/** The brotli bytes of every script that a page needs in order to hydrate. */
export function scriptWeight(html: string): number {
  return scriptsOf(html).reduce((total, path) => {
    const size = sizes.get(path) ?? brotliCompressSync(readFileSync(`build/client${path}`)).length;
    sizes.set(path, size);
    return total + size;
  }, 0);
}
