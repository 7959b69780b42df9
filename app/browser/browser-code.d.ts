declare module "virtual:browser-code" {
  export const siteScript: string;
  /** The URLs that an island's file needs: the hydrator, the island, and then all that they import. */
  export function islandScripts(file: string): string[];
}
