import { second } from "#domain/time/durations.ts";
import { enter } from "./history.ts";
import { focusOn, parse, show, stampOf } from "./page.ts";

const patience = 30 * second;

function markBusy(form: HTMLFormElement, isBusy: boolean): void {
  form.setAttribute("aria-busy", String(isBusy));
  for (const button of form.querySelectorAll("button")) button.disabled = isBusy;
}

/** The page that answers the post, or `undefined` if the site failed or could not be reached. */
async function post(form: HTMLFormElement): Promise<{ url: string; html: string } | undefined> {
  const reply = await fetch(form.action, {
    method: "POST",
    body: new URLSearchParams([...new FormData(form)] as string[][]),
    signal: AbortSignal.timeout(patience),
  });
  return reply.status < 500 ? { url: reply.url, html: await reply.text() } : undefined;
}

/** Sends each `PostInPlace` form, so that a lost signal costs the visitor neither the page nor their typing. */
export function sendPostsInPlace(): void {
  addEventListener("submit", async (submit) => {
    const form = submit.target as HTMLFormElement;
    const failure = form.querySelector<HTMLElement>("[data-if-unreachable]");
    if (!failure) return;
    submit.preventDefault();
    failure.hidden = true;
    markBusy(form, true);
    const answer = await post(form).catch(() => undefined);
    const page = answer && parse(answer.html);
    markBusy(form, false);
    // A public page needs its own stylesheet and script, and must keep no memory of this one.
    if (page && stampOf(page, "build")) return location.assign(answer.url);
    if (answer && page?.getElementById("page")) {
      enter(answer.url, true);
      show(page);
    } else failure.hidden = false;
    const outcome = failure.hidden
      ? document.querySelector<HTMLElement>("[autofocus]")
      : (failure.firstElementChild as HTMLElement);
    const target = outcome ?? document.querySelector("h1");
    focusOn(target);
    target?.scrollIntoView({ block: "nearest" });
  });
}
