// Visitors get a route table and styles without the staff's pages, or those behind a secret link.
// A public page's link to one of those loads a new document.

export const isPrivateRoute = (routeId: string): boolean =>
  /^routes\/(staff|private)\//.test(routeId);

export const publicManifestUrl = (url: string): string =>
  url.replace("/assets/manifest-", "/assets/public-manifest-");
