import { Hono } from "hono";
import { officeTime } from "#app/domain/business-hours.ts";
import type { HonoEnv } from "./env.ts";
import { logError } from "./log.ts";
import { render } from "./pages/render.ts";
import { readSettings } from "./settings.ts";
import { openSocket } from "./socket/open-socket.ts";

export { Relay } from "./relay/relay.ts";
export { EchoSocket } from "./socket/echo-socket.ts";

const app = new Hono<HonoEnv>()
  .all("/ws", (c) => openSocket(c.req.raw, c.env))
  .all("*", (c) => {
    const { site, siteOrigin } = readSettings(c.env);
    const origin = siteOrigin ?? new URL(c.req.url).origin;
    return render(c.req.raw, {
      site: { ...site, origin, today: officeTime(Date.now()).date },
      reportError: (error) => logError("page_failed", error),
    });
  });

export default { fetch: app.fetch, scheduled(): void {} };
