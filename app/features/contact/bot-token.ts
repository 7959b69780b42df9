import { botCheckAction, placeholderToken } from "#domain/lead/submission.ts";

declare const grecaptcha: {
  ready: (callback: () => void) => void;
  execute: (siteKey: string, options: { action: string }) => Promise<string>;
};

const patience = 4000;
let loading: Promise<void> | undefined;

/** Settles when reCAPTCHA is ready. After a failure, the next call tries again. */
export function loadBotCheck(siteKey: string): Promise<void> {
  loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `https://www.google.com/recaptcha/api.js?render=${siteKey}`;
    script.addEventListener("load", () => grecaptcha.ready(resolve));
    script.addEventListener("error", () => {
      loading = undefined;
      reject(new Error("reCAPTCHA did not load"));
    });
    document.head.append(script);
  });
  return loading;
}

/** A token lasts two minutes and one use, so each attempt fetches its own. It never fails. */
export async function freshBotToken(siteKey: string | null): Promise<string> {
  if (!siteKey) {
    console.info("reCAPTCHA is disabled: no site key is set.");
    return placeholderToken;
  }
  const token = loadBotCheck(siteKey).then(() =>
    grecaptcha.execute(siteKey, { action: botCheckAction }),
  );
  const timeout = new Promise<string>((resolve) => setTimeout(resolve, patience, placeholderToken));
  return Promise.race([token, timeout]).catch(() => placeholderToken);
}
