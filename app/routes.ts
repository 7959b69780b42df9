import { index, layout, route, type RouteConfig } from "@react-router/dev/routes";

export default [
  layout("routes/shell.tsx", [
    index("routes/home.tsx"),
    route("about", "routes/about.tsx"),
    route("how-it-works", "routes/how-it-works.tsx"),
    route("faq", "routes/faq.tsx"),
    route("blog", "routes/blog.tsx"),
    route("terms-of-service", "routes/terms-of-service.tsx"),
    route("privacy-policy", "routes/privacy-policy.tsx"),
    route("sitemap", "routes/sitemap.tsx"),

    route("courses", "routes/courses.tsx"),
    route("course-selection", "routes/course-selection.tsx"),
    route("category/:category", "routes/category.tsx"),
    route("course/:category/:id", "routes/course.tsx"),

    route("pricing", "routes/pricing.tsx"),
    route("get-pricing", "routes/pricing.tsx", { id: "get-pricing" }),
    route("individual-pricing", "routes/individual-pricing.tsx"),
    route("employer-instructor-pricing", "routes/employer-instructor-pricing.tsx"),
    route("instructor-pricing", "routes/instructor-pricing.tsx"),
    route("instructor-pricing-chart", "routes/instructor-pricing-chart.tsx"),
    route("onsite-group-pricing", "routes/onsite-group-pricing.tsx"),
    route("onsite-group-pricing-chart", "routes/onsite-group-pricing-chart.tsx"),
    route("quote", "routes/quote.tsx"),

    route("scoutingamericalifeguardpro", "routes/scouting.tsx"),
    route("ClientAppreciation", "routes/client-appreciation.tsx"),
    route("instructor-mission", "routes/instructor-mission.tsx"),
    route("info", "routes/info.tsx"),
    route("freecprinstructor", "routes/free-cpr-instructor.tsx"),
    route("freesafetyinstructor", "routes/free-safety-instructor.tsx"),

    route("contact-register", "routes/contact-register.tsx"),
    route("contact-register/schedule", "routes/schedule.tsx"),
    route("websocket-debug", "routes/websocket-debug.tsx"),

    layout("routes/staff/frame.tsx", [
      route("staff", "routes/staff/inbox.tsx"),
      route("staff/leads/:reference", "routes/staff/lead.tsx"),
      route("test-webhook", "routes/staff/test-webhook.tsx"),
    ]),
    route("staff/sign-in", "routes/staff/sign-in.tsx"),

    route("*", "routes/not-found.tsx"),
  ]),
  route("sitemap.xml", "routes/sitemap-xml.ts"),
  route("robots.txt", "routes/robots-txt.ts"),
] satisfies RouteConfig;
