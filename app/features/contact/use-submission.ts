import { useState } from "react";
import { href, useBlocker, useNavigate } from "react-router";
import { scriptsFor } from "#app/lib/page-code.ts";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { recallLanding } from "#app/shell/landing.ts";
import { useSite } from "#app/shell/use-site.ts";
import { submissionMessages } from "#domain/lead/submission.ts";
import { freshBotToken } from "./bot-token.ts";
import { forgetDraft, submissionId } from "./draft.ts";
import { honeypotName, type FormValues } from "./form-values.ts";
import { outcomeOfRefusal, type Outcome } from "./outcome.ts";
import { scheduleHref } from "./schedule/schedule-href.ts";

export type Phase = "idle" | "verifying" | "submitting";

type Reply = { success: boolean; reference: string; repeat: boolean };

const honeypotDelay = 1000;
const nextStep = href("/contact-register/schedule");

/** Whether a page's code could be loaded. If it could, opening that page needs no more. */
async function loadPageCode(path: string): Promise<boolean> {
  const loads = await Promise.allSettled(
    scriptsFor(path).map((url) => import(/* @vite-ignore */ url)),
  );
  return loads.every(({ status }) => status === "fulfilled");
}

/** A visitor who left during a send would never learn that it had failed. As a hook, it would render the whole form again. */
export function StayWhileSending({ phase }: { phase: Phase }): null {
  useBlocker(({ nextLocation }) => phase !== "idle" && nextLocation.pathname !== nextStep);
  return null;
}

export function useSubmission(
  onOutcome: (outcome: Outcome, values: FormValues) => void,
  isCorrection: boolean,
): {
  phase: Phase;
  send: (values: FormValues) => Promise<void>;
} {
  const [phase, setPhase] = useState<Phase>("idle");
  const { recaptchaSiteKey } = useSite();
  const navigate = useNavigate();

  async function post({
    [honeypotName]: name,
    ...answers
  }: FormValues & { submissionId: string }): Promise<Outcome | null> {
    const pause = new Promise((resolve) => setTimeout(resolve, honeypotDelay));
    const hasNextStep = loadPageCode(nextStep);
    const recaptchaToken = await freshBotToken(recaptchaSiteKey);
    setPhase("submitting");
    const body = { ...answers, name, recaptchaToken, attribution: recallLanding() };
    const { success, reference, repeat } = await requestJson<Reply>("/api/contact", {
      method: "POST",
      body,
    });
    if (!success) throw new Error(submissionMessages.failed);
    forgetDraft();
    if (name) return pause.then(() => ({ kind: "honeypot" }));
    // Without its code the router would reload, and a visitor who is now offline would see an error.
    if (!(await hasNextStep)) return { kind: "stored", reference, repeat };
    await navigate(scheduleHref({ reference, repeat }), { state: { reference } });
    return null;
  }

  /** Posted beside the receipt's cookie, which the API is never sent. */
  async function correct(values: FormValues): Promise<null> {
    const query = location.search;
    await requestJson(`/contact-register/answers${query}`, { method: "POST", body: values });
    forgetDraft();
    await navigate(`${nextStep}${query}&corrected`);
    return null;
  }

  async function send(values: FormValues): Promise<void> {
    // Made first. If it throws, the form posts the plain way, which would leave out disabled fields.
    const id = submissionId();
    setPhase(isCorrection ? "submitting" : "verifying");
    const sending = isCorrection ? correct(values) : post({ ...values, submissionId: id });
    const outcome = await sending.catch((error: unknown) =>
      outcomeOfRefusal(error instanceof HttpError ? error.refusal : {}),
    );
    if (!outcome) return;
    onOutcome(outcome, values);
    setPhase("idle");
  }

  return { phase, send };
}
