// Visitors get a route table and styles without the staff pages, so a public page's link to one must
// load a new document.

export const isStaffRoute = (routeId: string): boolean => routeId.startsWith("routes/staff/");

export const publicManifestUrl = (url: string): string =>
  url.replace("/assets/manifest-", "/assets/public-manifest-");
