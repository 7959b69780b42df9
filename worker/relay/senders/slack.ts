import { leadHeadline } from "#domain/lead/describe.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { newsOf, originFor } from "#worker/relay/messages/wording.ts";
import type { Sender } from "#worker/relay/sender.ts";
import { webhookSender } from "./webhook.ts";

const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** A word joiner after each of these keeps Slack from finding a link or a mention in bare text. */
const inert = (text: string): string => escaped(text).replaceAll(/[@#.:]/g, "$&\u2060");

/** Slack refuses a section over 3,000 characters, and an escape is five times its character. */
function sections(text: string): string[] {
  return (
    text
      .match(/[^]{1,600}(?:\n|$)|[^]{1,600}/gu)
      ?.map((part) => escaped(part.trimEnd()))
      .filter(Boolean) ?? []
  );
}

/** A visitor's words go in `plain_text` blocks, where Slack makes no link and no mention. */
function slackMessage(env: Env, destination: DestinationRow, body: string): string {
  const { title, path, summary, lead } = newsOf(body);
  const heading = `<${originFor(env, destination)}${path}|${title}>`;
  if (!lead) return JSON.stringify({ text: heading, unfurl_links: false });
  const { who, what } = leadHeadline(lead);
  return JSON.stringify({
    text: `${heading}: ${inert(who)} (${inert(what)})`,
    unfurl_links: false,
    blocks: [
      { type: "section", text: { type: "mrkdwn", text: `*${heading}*` } },
      ...sections(`${lead.status ? `Status: ${lead.status}\n` : ""}${summary}`).map((text) => ({
        type: "section",
        text: { type: "plain_text", text, emoji: false },
      })),
    ],
  });
}

/** A webhook that is sent Slack's own format, and no more than the one message a second that Slack allows. */
export const slackSender: Sender = {
  ...webhookSender,
  handles: ({ url }) => URL.parse(url ?? "")?.hostname === "hooks.slack.com",
  gap: 1050,
  wordingOf: slackMessage,
  send: async (env, destination, { messageId, body }) =>
    webhookSender.send(env, destination, { messageId, body: slackMessage(env, destination, body) }),
};
