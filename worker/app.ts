import { Hono, type Context, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { failure } from "#app/lib/result.ts";
import { jsonBody, refusal } from "./api/json.ts";
import { publicApi } from "./api/public.ts";
import { staffApi } from "./api/staff.ts";
import type { OwnLead } from "./db/leads/receipts.ts";
import { serveLogo } from "./edition/logo.ts";
import type { HonoEnv } from "./env.ts";
import { invocationOf } from "./invocation.ts";
import { correctByReceipt } from "./leads/correct-by-receipt.ts";
import { findOwnLead } from "./leads/receipt.ts";
import { findLinkedLead } from "./leads/request-link.ts";
import { logError } from "./log.ts";
import { openSocket } from "./socket/open-socket.ts";

const limitTo = (kilobytes: number): MiddlewareHandler =>
  bodyLimit({
    maxSize: kilobytes * 1024,
    onError: () =>
      refusal(
        failure(413, `The request is over the limit of ${kilobytes} KB. Shorten it and try again.`),
      ),
  });

const usualLimit = limitTo(64);
// A plain post spends nine bytes on a Chinese character, and a message that is too long must still get its form back.
const plainFormLimit = limitTo(1024);
const plainForms = ["/contact-register", "/contact-register/correct"];

const securityHeaders = secureHeaders({
  // A page keeps the policy that it set for itself.
  overwrite: false,
  contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  // Without subdomains, which may be other sites of the owner's.
  strictTransportSecurity: "max-age=31536000",
  // With no referrer, browsers post forms with `Origin: null`, and video players refuse to play.
  referrerPolicy: "strict-origin-when-cross-origin",
  // A payment or booking window must be able to answer the page that opened it.
  crossOriginOpenerPolicy: false,
});

// Imported here, so that no other request loads the calendar library.
async function calendarOf(c: Context<HonoEnv>, lead: OwnLead | undefined): Promise<Response> {
  return (await import("./leads/calendar-file.ts")).calendarFile(invocationOf(c), lead);
}

export const app = new Hono<HonoEnv>()
  .use(securityHeaders)
  .use(async (c, next) => {
    await next();
    // Nothing but a logo may be cached. The page cache replaces this header on public pages.
    if (!(c.res.ok && c.req.path.startsWith("/logo/")))
      c.res.headers.set("Cache-Control", "no-store");
    // Each rate limit counts over one minute.
    if (c.res.status === 429) c.res.headers.set("Retry-After", "60");
  })
  .use((c, next) => (plainForms.includes(c.req.path) ? plainFormLimit : usualLimit)(c, next))
  .route("/api", publicApi)
  .route("/api", staffApi)
  .all("/api/*", () =>
    refusal(failure(404, "There is no such API call. Check the method and the path.")),
  )
  .get("/logo/:hash{[0-9a-f]+}", (c) => serveLogo(invocationOf(c), c.req.param("hash")))
  // These two are under the path of the receipt's cookie.
  .post("/contact-register/answers", async (c) => {
    const corrected = await correctByReceipt(
      invocationOf(c),
      c.req.query("ref") ?? "",
      await jsonBody(c.req.raw),
    );
    return corrected.ok ? c.json({ success: true }) : refusal(corrected);
  })
  .get("/contact-register/call.ics", async (c) =>
    calendarOf(c, await findOwnLead(invocationOf(c), c.req.query("ref") ?? "")),
  )
  .get("/request/:token/call.ics", async (c) =>
    calendarOf(c, await findLinkedLead(invocationOf(c), c.req.param("token"))),
  )
  .get("/ws", (c) => openSocket(c.req.raw, c.env))
  .all("*", async (c) => {
    // Imported here, so that API calls never load React.
    const { renderPage } = await import("./pages/render.ts");
    return renderPage(invocationOf(c));
  })
  .onError((error) => {
    if (error instanceof HTTPException) return refusal(error);
    logError("request_failed", error);
    return refusal(failure(503, "The service could not answer just now. Please try again."));
  });
