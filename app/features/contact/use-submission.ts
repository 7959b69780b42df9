import { useState } from "react";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { recallLanding } from "#app/shell/landing.ts";
import { useSite } from "#app/shell/use-edition.ts";
import { submissionMessages } from "#domain/lead/submission.ts";
import { freshBotToken } from "./bot-token.ts";
import { submissionIdFor } from "./draft.ts";
import { honeypotName, type FormValues } from "./form-values.ts";
import { outcomeOfRefusal, type Outcome } from "./outcome.ts";
import { justSentHash, scheduleHref } from "./schedule/schedule-href.ts";

type Phase = "idle" | "verifying" | "submitting";

type Reply = { success: boolean; reference: string; repeat: boolean };

const honeypotDelay = 1000;

/** Posted beside the receipt's cookie, which the API is never sent. */
async function correct(reference: string, values: FormValues): Promise<Outcome> {
  const path = `/contact-register/answers?ref=${encodeURIComponent(reference)}`;
  await requestJson(path, { method: "POST", body: values });
  return { kind: "stored", reference, next: `${scheduleHref({ reference })}&corrected` };
}

/** `corrects` is the reference of the stored lead that the form is to correct, if any. */
export function useSubmission(
  onOutcome: (outcome: Outcome, values: FormValues) => void,
  corrects: string | undefined,
): { phase: Phase; send: (values: FormValues) => Promise<void> } {
  const [phase, setPhase] = useState<Phase>("idle");
  const { recaptchaSiteKey } = useSite();

  async function post(values: FormValues, submissionId: string): Promise<Outcome> {
    const { [honeypotName]: name, ...answers } = values;
    const pause = new Promise((resolve) => setTimeout(resolve, honeypotDelay));
    setPhase("verifying");
    const recaptchaToken = await freshBotToken(recaptchaSiteKey);
    setPhase("submitting");
    const { success, reference, repeat } = await requestJson<Reply>("/api/contact", {
      method: "POST",
      body: { ...answers, submissionId, name, recaptchaToken, attribution: recallLanding() },
    });
    if (!success) throw new Error(submissionMessages.failed);
    if (name) return pause.then(() => ({ kind: "honeypot" }));
    return { kind: "stored", reference, next: scheduleHref({ reference, repeat }) + justSentHash };
  }

  async function send(values: FormValues): Promise<void> {
    if (corrects) setPhase("submitting");
    // The id is made first. If that throws, the form posts the plain way, which would leave out disabled fields.
    const sending = corrects ? correct(corrects, values) : post(values, submissionIdFor(values));
    const outcome = await sending.catch((error: unknown) =>
      outcomeOfRefusal(error instanceof HttpError ? error.refusal : {}),
    );
    onOutcome(outcome, values);
    setPhase("idle");
  }

  return { phase, send };
}
