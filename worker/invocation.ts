import type { Context } from "hono";
import type { Env, HonoEnv } from "./env.ts";
import { logError } from "./log.ts";

/** One request, and what it runs with. */
export type Invocation = {
  request: Request;
  env: Env;
  context: Pick<ExecutionContext, "waitUntil">;
};

/** For work that must neither delay the reply nor fail it. */
export function afterReply(
  { context }: Invocation,
  failureEvent: string,
  work: () => Promise<unknown>,
): void {
  context.waitUntil(Promise.try(work).catch((error: unknown) => logError(failureEvent, error)));
}

export function invocationOf<AnyEnv extends HonoEnv>(c: Context<AnyEnv>): Invocation {
  return { request: c.req.raw, env: c.env, context: c.executionCtx };
}
