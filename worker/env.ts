import type { Relay } from "./relay/relay.ts";
import type { RawSettings } from "./settings.ts";

export type Env = RawSettings & {
  DB: D1Database;
  RELAY: DurableObjectNamespace<Relay>;
  ECHO_SOCKET: DurableObjectNamespace;
  SUBMISSION_LIMIT: RateLimit;
  CALL_LIMIT: RateLimit;
  WRONG_KEY_LIMIT: RateLimit;
  PASSWORD_LIMIT: RateLimit;
  SOCKET_LIMIT: RateLimit;
  EMAIL?: SendEmail;
};

export type HonoEnv = { Bindings: Env };

declare global {
  /** Unique to each build. Vite defines it. */
  const BUILD_ID: string;
}
