/** The link of this name in the header, at a desktop's width. */
export const menuLink = (page, name) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name, exact: true });

/** As the browser's button. It waits for nothing, since the site may undo the move. */
export const goBy = (page, steps) =>
  page.evaluate((by) => void setTimeout(() => history.go(by)), steps);

export const noConnection = (page) => page.getByRole("alert").filter({ hasText: "no connection" });

/** Gives a list, which grows by the path of each document that the page asks for from now on. */
export function realLoads(page) {
  const paths = [];
  page.on("request", (request) => {
    if (request.isNavigationRequest() && request.frame() === page.mainFrame())
      paths.push(new URL(request.url()).pathname);
  });
  return paths;
}
