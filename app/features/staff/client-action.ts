import type { ShouldRevalidateFunctionArgs } from "react-router";
import { failure } from "#app/lib/result.ts";
import type { DeskReply } from "./desk-action.server.ts";
import { holdWork } from "./held-work.ts";

const unreachable = failure(
  503,
  "The desk did not answer, so that may not be saved. Check the connection, and try again.",
);

type Posted = { request: Request; serverAction: () => Promise<unknown> };

/** Posts a staff page's form, so that neither an outage nor an ended session loses what was typed. */
export async function deskClientAction({ request, serverAction }: Posted): Promise<DeskReply> {
  const form = await request.clone().formData();
  const reply = (await serverAction().catch((thrown: unknown) => {
    // The router throws a redirect, and must be left to follow it.
    if (thrown instanceof Response) throw thrown;
    return unreachable;
  })) as DeskReply;
  if (!reply.ok && reply.status === 401) holdWork(String(form.get("author")), "form", form);
  return reply;
}

/** Reloads after a refusal too, which usually means that a colleague has changed something. */
export function reloadIfReachable({ actionResult }: ShouldRevalidateFunctionArgs): boolean {
  return actionResult !== unreachable;
}
