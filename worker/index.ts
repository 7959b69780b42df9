import type { Env } from "./env.ts";
import { redirectToHttps } from "./https.ts";
import { servePublicPage } from "./pages/cache.ts";
import { scheduled } from "./scheduled.ts";

export { Relay } from "./relay/relay.ts";
export { EchoSocket } from "./socket/echo-socket.ts";

export default {
  fetch(request, env, context) {
    async function answer(asked: Request): Promise<Response> {
      // Imported here, so that an isolate that only serves cached pages loads nothing else.
      const { app } = await import("./app.ts");
      return app.fetch(asked, env, context);
    }
    const redirect = redirectToHttps(request, env);
    if (redirect) return redirect;
    // A cached page would hide each edit from hot reload.
    if (import.meta.env.DEV) return answer(request);
    return servePublicPage({ request, env, context }, answer) ?? answer(request);
  },
  scheduled,
} satisfies ExportedHandler<Env>;
