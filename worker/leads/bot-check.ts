import * as z from "zod/mini";
import { botCheckAction, placeholderToken } from "#domain/lead/submission.ts";
import { second } from "#domain/time/durations.ts";
import type { Invocation } from "#worker/invocation.ts";
import { readSettings } from "#worker/settings.ts";

/** "failed" is the visitor's doing and holds the lead; "unverified" is not, and lets it through. */
export type Verdict =
  | { result: "passed" | "off"; reason?: never }
  | { result: "failed" | "unverified"; reason: string };

const lowestScore = 0.5;
const longestToken = 8192;

const replySchema = z.looseObject({
  success: z.boolean(),
  score: z.optional(z.number()),
  action: z.optional(z.string()),
  hostname: z.optional(z.string()),
  "error-codes": z.optional(z.array(z.string())),
});
type Reply = z.output<typeof replySchema>;

const failed = (reason: string): Verdict => ({ result: "failed", reason: `Bot check: ${reason}` });
const unverified = (reason: string): Verdict => ({ result: "unverified", reason });

function judge(reply: Reply, hostname: string): Verdict {
  const codes = reply["error-codes"] ?? [];
  // Past its quota reCAPTCHA passes everyone, and where it says so is not documented.
  if (/over free quota/i.test(JSON.stringify({ ...reply, action: undefined }))) {
    return unverified("reCAPTCHA is over its free quota.");
  }
  if (codes.some((code) => /secret|keys/.test(code))) {
    return unverified("reCAPTCHA does not accept RECAPTCHA_SECRET_KEY.");
  }
  if (codes.includes("bad-request")) return unverified("reCAPTCHA could not read our request.");
  if (!reply.success)
    return failed(`the token was refused (${codes.join(", ") || "no reason given"}).`);
  if (reply.score === undefined) return unverified("The reCAPTCHA keys are not version 3 keys.");
  if (reply.action !== botCheckAction) return failed("the token was made for another action.");
  if (reply.hostname !== hostname) return failed("the token was made on another host name.");
  if (reply.score < lowestScore)
    return failed(`the score was ${reply.score}, under ${lowestScore}.`);
  return { result: "passed" };
}

export async function checkForBot({ request, env }: Invocation, token: unknown): Promise<Verdict> {
  const secret = readSettings(env).recaptchaSecret;
  if (!secret) return { result: "off" };
  if (typeof token !== "string" || !token || token === placeholderToken) {
    return failed("no token came, as happens when scripts are off or blocked.");
  }
  // Otherwise a bot could make the verifier choke on purpose, and pass as unverified.
  if (token.length > longestToken || /[^!-~]/.test(token))
    return failed("the token was malformed.");

  try {
    const response = await fetch("https://www.google.com/recaptcha/api/siteverify", {
      method: "POST",
      body: new URLSearchParams({ secret, response: token }),
      signal: AbortSignal.timeout(3 * second),
    });
    return judge(replySchema.parse(await response.json()), new URL(request.url).hostname);
  } catch {
    return unverified("reCAPTCHA could not be reached.");
  }
}
