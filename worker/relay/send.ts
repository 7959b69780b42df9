import { Webhook } from "standardwebhooks";
import type { Attempt } from "#domain/delivery/delivery.ts";
import { tidyLine } from "#domain/input/text.ts";
import { second } from "#domain/time/durations.ts";
import type { Endpoint } from "#worker/db/endpoint.ts";
import type { Env } from "#worker/env.ts";
import { logError } from "#worker/log.ts";
import { readSettings } from "#worker/settings.ts";
import { isSlackUrl, slackMessage } from "./slack.ts";
import { webhookUrlProblem } from "./url-rule.ts";

const timeout = 15 * second;
const excerptLength = 300;

type Answer = Pick<Attempt, "status" | "reply"> & { delivered: boolean; retryAfter: string | null };

const unanswered = (reply: string): Answer => ({
  delivered: false,
  status: null,
  reply,
  retryAfter: null,
});

/** Only the first chunk: a reply may be endless, or break off after its status has counted. */
async function startOfReply({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const chunk = await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => undefined);
  return tidyLine(new TextDecoder().decode(chunk?.value?.subarray(0, excerptLength)));
}

async function answerOf(url: string, response: Response): Promise<Answer> {
  const { status, ok, headers } = response;
  const answer = {
    status,
    delivered: ok,
    retryAfter: headers.get("Retry-After"),
    reply: await startOfReply(response),
  };
  if (ok && new URL(url).hostname === "script.google.com") {
    const reply =
      "Apps Script answered with a page of its own. The script failed, or returned nothing.";
    return { ...answer, delivered: false, reply };
  }
  if (status < 300 || status >= 400) return answer;

  const redirectHost = URL.parse(headers.get("Location") ?? "")?.hostname;
  // Apps Script runs the script first, then redirects to a page that holds its output.
  if (status === 302 && redirectHost === "script.googleusercontent.com") {
    return { ...answer, delivered: true, reply: "Accepted by Google Apps Script." };
  }
  const reply = `Redirected to ${redirectHost ?? "another path"}. Redirects are not followed: save the final URL.`;
  return { ...answer, reply };
}

async function post(
  env: Env,
  target: Endpoint,
  message: { id: string; body: string },
): Promise<Answer> {
  const { site, siteOrigin } = readSettings(env);
  const url = target.url ?? "";
  // Checked again because the settings may have changed since the URL was saved.
  const problem = webhookUrlProblem(url, { localMode: site.localMode, ownOrigins: [siteOrigin] });
  if (problem) return unanswered(problem);

  const body = isSlackUrl(url)
    ? slackMessage(message.body, siteOrigin ?? target.savedFromOrigin ?? "")
    : message.body;
  const sentAt = new Date();
  const headers = {
    "Content-Type": "application/json",
    "User-Agent": "lifeguard-site-relay",
    "webhook-id": message.id,
    "webhook-timestamp": String(Math.floor(sentAt.getTime() / second)),
    "webhook-signature": new Webhook(target.signingSecret).sign(message.id, sentAt, body),
  };
  const abort = new AbortController();
  // Not AbortSignal.timeout, whose timer would keep the invocation open after the reply.
  const timer = setTimeout(() => abort.abort(), timeout);
  try {
    return await answerOf(
      url,
      await fetch(url, { method: "POST", headers, body, redirect: "manual", signal: abort.signal }),
    );
  } catch {
    return unanswered(
      abort.signal.aborted ? "No reply within 15 seconds." : "The receiver could not be reached.",
    );
  } finally {
    clearTimeout(timer);
  }
}

/** One signed attempt. Failure is a result, never an exception. */
export async function sendWebhook(
  env: Env,
  target: Endpoint,
  message: { id: string; body: string },
): Promise<Attempt & Answer> {
  const at = Date.now();
  const answer = await post(env, target, message).catch((error: unknown) => {
    // One message that cannot be built must not stop the rest of the queue.
    logError("delivery_not_built", error);
    return unanswered("The message could not be prepared.");
  });
  return { ...answer, at, durationMs: Date.now() - at };
}
