import type { Env } from "./env.ts";
import { scheduled } from "./scheduled.ts";

export { Relay } from "./relay/relay.ts";
export { EchoSocket } from "./socket/echo-socket.ts";

async function answer(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
  // Imported here, so that an isolate that only serves cached pages loads nothing else.
  const { app } = await import("./app.ts");
  return app.fetch(request, env, context);
}

export default { fetch: answer, scheduled } satisfies ExportedHandler<Env>;
