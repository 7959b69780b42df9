import { Webhook } from "standardwebhooks";
import { failure } from "#app/lib/result.ts";
import { tidyLine } from "#domain/input/text.ts";
import { second } from "#domain/time/durations.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import { maxConnections } from "#worker/relay/lane/pace.ts";
import { requestedWait } from "#worker/relay/lane/retry-schedule.ts";
import { unanswered, type SendResult, type Sender } from "#worker/relay/sender.ts";
import { webhookUrlProblem } from "#worker/relay/url-rule.ts";
import { readSettings } from "#worker/settings.ts";

const timeout = 15 * second;
const longestBodyWait = 100;
const excerptLength = 300;

/** Reads only the first chunk, and only if it comes promptly. The status decides the attempt, and a body may never come or end. */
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

async function resultOf(
  { url, authorization }: DestinationRow,
  response: Response,
): Promise<SendResult> {
  const { status, ok, headers } = response;
  const result = {
    status,
    wasAccepted: ok,
    isBusy: status === 429,
    requestedWait: requestedWait(headers.get("Retry-After"), Date.now()),
    reply: excerptOf(await startOfReply(response), authorization),
  };
  if (ok && URL.parse(url ?? "")?.hostname === "script.google.com") {
    const reply =
      "Apps Script answered with a page of its own. The script failed, or returned nothing.";
    return { ...result, wasAccepted: false, reply };
  }
  if (status < 300 || status >= 400) return result;

  const redirectHost = URL.parse(headers.get("Location") ?? "")?.hostname;
  // Apps Script runs the script first, then redirects to a page that holds its output.
  if (status === 302 && redirectHost === "script.googleusercontent.com")
    return { ...result, wasAccepted: true, reply: "Accepted by Google Apps Script." };
  return {
    ...result,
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
  handles: ({ kind }) => kind === "webhook",
  connections: maxConnections,
  hasSpareConnection: true,
  gap: 0,
  subrequests: 1,
  notSetUp: failure(409, "No webhook URL is set. Save one first."),
  describeTest: (wasAccepted, sample) =>
    `The receiver ${wasAccepted ? "accepted" : "did not accept"} test route ${sample}.`,

  addressOf: (_, { url }) => url,

  wordingOf: (_env, _destination, body) => body,

  async send(env, destination, { messageId, body }) {
    const { site, siteOrigin } = readSettings(env);
    const url = destination.url ?? "";
    // Checked again because the settings may have changed since the URL was saved.
    const problem = webhookUrlProblem(url, { localMode: site.localMode, ownOrigins: [siteOrigin] });
    if (problem) return unanswered(problem);

    const headers = headersFor(destination, messageId, body);
    const abort = new AbortController();
    // Not AbortSignal.timeout, whose timer would keep the invocation open after the reply.
    const timer = setTimeout(() => abort.abort(), timeout);
    try {
      return await resultOf(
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
