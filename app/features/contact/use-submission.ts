import { useState } from "react";
import { href, useBlocker, useNavigate } from "react-router";
import { scheduleHref } from "#app/features/contact/schedule/schedule-href.ts";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import type { FieldErrors } from "#app/lib/result.ts";
import { recallLanding } from "#app/shell/landing.ts";
import { useSite } from "#app/shell/use-site.ts";
import { submissionMessages, unreachableMessage } from "#domain/lead/submission.ts";
import { freshBotToken } from "./bot-token.ts";
import { forgetDraft } from "./draft.ts";
import { honeypotName, type FormValues } from "./form-values.ts";

/** What a submit leaves on the form. A stored lead leaves nothing: it goes to the schedule step. */
export type Outcome =
  | { kind: "invalid"; errors: FieldErrors }
  | { kind: "failed"; reason: string }
  | { kind: "sent" };

export type Phase = "idle" | "verifying" | "submitting";

export function outcomeOfRefusal({
  message,
  errors,
}: {
  message?: string;
  errors?: FieldErrors;
}): Outcome {
  if (errors) return { kind: "invalid", errors };
  return {
    kind: "failed",
    reason: message ?? unreachableMessage,
  };
}

const honeypotDelay = 1000;

export function useSubmission(onOutcome: (outcome: Outcome) => void): {
  phase: Phase;
  send: (values: FormValues) => Promise<void>;
} {
  const [phase, setPhase] = useState<Phase>("idle");
  const { recaptchaSiteKey } = useSite();
  const navigate = useNavigate();
  // A visitor who left now would never learn that the form had failed.
  useBlocker(
    ({ nextLocation }) =>
      phase !== "idle" && nextLocation.pathname !== href("/contact-register/schedule"),
  );

  async function send({ [honeypotName]: name, ...answers }: FormValues): Promise<void> {
    const pause = new Promise((resolve) => setTimeout(resolve, honeypotDelay));
    setPhase("verifying");
    const recaptchaToken = await freshBotToken(recaptchaSiteKey);
    setPhase("submitting");
    try {
      const body = { ...answers, name, recaptchaToken, attribution: recallLanding() };
      const { success, reference, repeat } = await requestJson<{
        success: boolean;
        reference: string;
        repeat: boolean;
      }>("/api/contact", { method: "POST", body });
      if (!success) throw new Error(submissionMessages.failed);
      forgetDraft();
      if (!name)
        return await navigate(scheduleHref({ reference, repeat }), { state: { reference } });
      await pause;
      onOutcome({ kind: "sent" });
    } catch (error) {
      onOutcome(outcomeOfRefusal(error instanceof HttpError ? error.refusal : {}));
    }
    setPhase("idle");
  }

  return { phase, send };
}
