import { index, layout, route, type RouteConfig } from "@react-router/dev/routes";
import { pageRoutes } from "#domain/site/pages.ts";

const modulesByPattern = new Map(pageRoutes.map(({ pattern, module }) => [pattern, module]));

const publicRoutes = [...modulesByPattern].map(([pattern, module]) => {
  const file = `routes/${module}.tsx`;
  // Ids must differ, so a module's second address is named after its path.
  const isSecondAddress =
    [...modulesByPattern].find(([, other]) => other === module)?.[0] !== pattern;
  return pattern === "/"
    ? index(file)
    : route(pattern.slice(1), file, isSecondAddress ? { id: pattern } : {});
});

// Whatever is listed below is never cached or indexed, apart from the two files for crawlers.
export default [
  layout("routes/shell.tsx", [
    ...publicRoutes,
    route("contact-register/schedule", "routes/private/schedule.tsx"),
    route("contact-register/correct", "routes/private/correct.tsx"),
    route("request/:token", "routes/private/request.tsx"),
    route("quotes/:token", "routes/private/quote.tsx"),
    route("*", "routes/not-found.tsx"),
  ]),
  layout("routes/staff/application.tsx", [
    layout("routes/staff/frame.tsx", [
      route("staff", "routes/staff/today.tsx"),
      route("staff/leads", "routes/staff/inbox.tsx"),
      route("staff/leads/new", "routes/staff/add-lead.tsx"),
      route("staff/leads/:reference", "routes/staff/lead.tsx"),
      route("staff/leads/:reference/edit", "routes/staff/edit-lead.tsx"),
      route("staff/leads/:reference/person", "routes/staff/person.tsx"),
      route("staff/leads/:reference/quote", "routes/staff/make-quote.tsx"),
      route("staff/bulk", "routes/staff/bulk.tsx"),
      route("staff/reports", "routes/staff/reports.tsx"),
      route("staff/prices", "routes/staff/prices.tsx"),
      route("staff/settings", "routes/staff/settings.tsx"),
      route("staff/editions", "routes/staff/editions.tsx"),
      route("staff/team", "routes/staff/team.tsx"),
      route("staff/log", "routes/staff/log.tsx"),
      route("test-webhook", "routes/staff/test-webhook.tsx"),
    ]),
    route("staff/sign-in", "routes/staff/sign-in.tsx"),
    route("staff/join", "routes/staff/join.tsx"),
    route("staff/*", "routes/not-found.tsx", { id: "no-such-desk-page" }),
  ]),
  route("sitemap.xml", "routes/sitemap-xml.ts"),
  route("robots.txt", "routes/robots-txt.ts"),
] satisfies RouteConfig;
