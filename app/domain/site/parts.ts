/** Put before a public page's address, this gives its part: the page without the stylesheet and the script. */
export const partsPath = "/_part";

/** Names the edition that a page was rendered from. */
export const editionHeader = "X-Edition";

/** The path of the page that a part is of, or `undefined` if this is no part's path. */
export const pageOfPart = (path: string): string | undefined =>
  path.startsWith(`${partsPath}/`) ? path.slice(partsPath.length) : undefined;
