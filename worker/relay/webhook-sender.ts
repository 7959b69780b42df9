import { Webhook } from "standardwebhooks";
import { tidyLine } from "#domain/input/text.ts";
import { second } from "#domain/time/durations.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import { readSettings } from "#worker/settings.ts";
import { requestedWait } from "./retry-schedule.ts";
import { unanswered, type Answer, type Sender } from "./sender.ts";
import { isSlackUrl, slackMessage } from "./slack.ts";
import { webhookUrlProblem } from "./url-rule.ts";
import { originFor } from "./wording.ts";

const timeout = 15 * second;
const longestBodyWait = 100;
const excerptLength = 300;

/** Only a first chunk that comes promptly: the status has settled the attempt, and a body may never come or end. */
async function startOfReply({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const timer = setTimeout(() => void reader?.cancel().catch(() => {}), longestBodyWait);
  const chunk = await reader?.read().catch(() => undefined);
  clearTimeout(timer);
  await reader?.cancel().catch(() => {});
  return new TextDecoder().decode(chunk?.value?.subarray(0, 8192));
}

/** Some receivers echo the request, and the header must never be shown again. */
function excerptOf(reply: string, authorization: string | null): string {
  const credential = authorization?.split(" ").at(-1);
  return tidyLine(
    (credential ? reply.replaceAll(credential, "[hidden]") : reply).slice(0, excerptLength),
  );
}

async function answerOf(
  { url, authorization }: DestinationRow,
  response: Response,
): Promise<Answer> {
  const { status, ok, headers } = response;
  const answer = {
    status,
    wasAccepted: ok,
    isBusy: status === 429,
    requestedWait: requestedWait(headers.get("Retry-After"), Date.now()),
    reply: excerptOf(await startOfReply(response), authorization),
  };
  if (ok && URL.parse(url ?? "")?.hostname === "script.google.com") {
    const reply =
      "Apps Script answered with a page of its own. The script failed, or returned nothing.";
    return { ...answer, wasAccepted: false, reply };
  }
  if (status < 300 || status >= 400) return answer;

  const redirectHost = URL.parse(headers.get("Location") ?? "")?.hostname;
  // Apps Script runs the script first, then redirects to a page that holds its output.
  if (status === 302 && redirectHost === "script.googleusercontent.com")
    return { ...answer, wasAccepted: true, reply: "Accepted by Google Apps Script." };
  return {
    ...answer,
    reply: `Redirected to ${redirectHost ?? "another path"}. Redirects are not followed: save the final URL.`,
  };
}

function headersFor(
  { signingSecret, oldSecrets, authorization }: DestinationRow,
  id: string,
  body: string,
): Record<string, string> {
  const sentAt = new Date();
  const stillSigning = oldSecrets
    .filter(({ until }) => until > sentAt.getTime())
    .map(({ secret }) => secret);
  return {
    "Content-Type": "application/json",
    "User-Agent": "lifeguard-site-relay",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(sentAt.getTime() / second)),
    "webhook-signature": [signingSecret, ...stillSigning]
      .map((secret) => new Webhook(secret).sign(id, sentAt, body))
      .join(" "),
    ...(authorization && { Authorization: authorization }),
  };
}

export const webhookSender: Sender = {
  subrequests: 1,

  addressOf: (_, { url }) => url,

  wordingOf: (env, destination, body) =>
    isSlackUrl(destination.url) ? slackMessage(body, originFor(env, destination)) : body,

  async send(env, destination, message) {
    const { site, siteOrigin } = readSettings(env);
    const url = destination.url ?? "";
    // Checked again because the settings may have changed since the URL was saved.
    const problem = webhookUrlProblem(url, { localMode: site.localMode, ownOrigins: [siteOrigin] });
    if (problem) return unanswered(problem);

    const body = webhookSender.wordingOf(env, destination, message.body);
    const headers = headersFor(destination, message.messageId, body);
    const abort = new AbortController();
    // Not AbortSignal.timeout, whose timer would keep the invocation open after the reply.
    const timer = setTimeout(() => abort.abort(), timeout);
    try {
      return await answerOf(
        destination,
        await fetch(url, {
          method: "POST",
          headers,
          body,
          redirect: "manual",
          signal: abort.signal,
        }),
      );
    } catch {
      return unanswered(
        abort.signal.aborted ? "No reply within 15 seconds." : "The receiver could not be reached.",
      );
    } finally {
      clearTimeout(timer);
    }
  },
};
