import { failure, type Failure, type Result } from "#app/lib/result.ts";
import { emptyWebhookUrlMessage, type Webhook } from "#domain/delivery/webhook.ts";
import { tidyLine } from "#domain/input/text.ts";
import { database } from "#worker/db/database.ts";
import { changeEndpoint, newSigningSecret, readEndpoint } from "#worker/db/endpoint.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { readSettings } from "#worker/settings.ts";
import { webhookUrlProblem } from "./url-rule.ts";
import { wakeRelaySoon } from "./wake.ts";

export async function readWebhook({ env }: Invocation): Promise<Webhook> {
  const { url, signingSecret, changedAt, paused } = await readEndpoint(database(env));
  return {
    url: url ?? "",
    signingSecret,
    changedAt: changedAt ? new Date(changedAt).toISOString() : null,
    paused,
  };
}

const badUrl = (problem: string): Failure => failure(400, problem, { url: problem });

export async function saveWebhookUrl(invocation: Invocation, input: unknown): Promise<Result> {
  const url = typeof input === "string" ? tidyLine(input) : "";
  if (!url) return badUrl(emptyWebhookUrlMessage);

  const { site, siteOrigin } = readSettings(invocation.env);
  const savedFromOrigin = new URL(invocation.request.url).origin;
  const problem = webhookUrlProblem(url, {
    localMode: site.localMode,
    ownOrigins: [siteOrigin, savedFromOrigin],
  });
  if (problem) return badUrl(problem);

  await changeEndpoint(database(invocation.env), {
    url,
    savedFromOrigin,
    changedAt: Date.now(),
    paused: false,
  });
  log("webhook_url_saved");
  wakeRelaySoon(invocation);
  return { ok: true };
}

export async function turnWebhookOff({ env }: Invocation): Promise<Result> {
  await changeEndpoint(database(env), { url: null, changedAt: Date.now(), paused: false });
  log("webhook_turned_off");
  return { ok: true };
}

export async function replaceSigningSecret(invocation: Invocation): Promise<Result> {
  await changeEndpoint(database(invocation.env), { signingSecret: newSigningSecret() });
  log("signing_secret_replaced");
  wakeRelaySoon(invocation);
  return { ok: true };
}
