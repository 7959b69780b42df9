import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { publicApi } from "./api/public.ts";
import { refusal } from "./api/refusal.ts";
import { staffApi } from "./api/staff.ts";
import type { HonoEnv } from "./env.ts";
import { invocationOf } from "./invocation.ts";
import { logError } from "./log.ts";
import { securityHeaders } from "./security-headers.ts";
import { openSocket } from "./socket/open-socket.ts";

const maxBodyBytes = 64 * 1024;

export const app = new Hono<HonoEnv>()
  .use(async (c, next) => {
    await next();
    if (c.res.webSocket) return;
    for (const [name, value] of Object.entries(securityHeaders)) {
      if (!c.res.headers.has(name)) c.res.headers.set(name, value);
    }
    // Only the page cache lifts this, and only for the pages that it knows to be public.
    c.res.headers.set("Cache-Control", "no-store");
  })
  .use(
    bodyLimit({
      maxSize: maxBodyBytes,
      onError: () =>
        refusal(413, "The request is over the limit of 64 KB. Shorten it and try again."),
    }),
  )
  .route("/api", publicApi)
  .route("/api", staffApi)
  .all("/api/*", () => refusal(404, "There is no such API call. Check the method and the path."))
  .get("/ws", (c) => openSocket(c.req.raw, c.env))
  .all("*", async (c) => {
    // Imported here, so that API calls never load React.
    const { renderPage } = await import("./pages/render.ts");
    return renderPage(invocationOf(c));
  })
  .onError((error) => {
    if (error instanceof HTTPException) return refusal(error.status, error.message);
    logError("request_failed", error);
    return refusal(503, "The service could not answer just now. Please try again.");
  });
