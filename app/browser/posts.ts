import { focusOn } from "#app/lib/focus-on.ts";
import { second } from "#domain/time/durations.ts";
import { fieldsOf } from "./destinations.ts";
import { enter } from "./history.ts";
import { parse, show, showProgress, stampOf } from "./page.ts";

const patience = 30 * second;

function markBusy(form: HTMLFormElement, isBusy: boolean): void {
  form.setAttribute("aria-busy", String(isBusy));
  for (const button of form.querySelectorAll("button")) button.disabled = isBusy;
}

/** The page that answers the post, or `undefined` if the site failed or could not be reached. */
async function post(form: HTMLFormElement): Promise<{ url: string; html: string } | undefined> {
  const reply = await fetch(form.action, {
    method: "POST",
    body: fieldsOf(form),
    signal: AbortSignal.timeout(patience),
  });
  return reply.status < 500 ? { url: reply.url, html: await reply.text() } : undefined;
}

async function postInPlace(form: HTMLFormElement, failure: HTMLElement): Promise<void> {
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
}

/** With no signal, a plain post would trade the page and its answers for the browser's error page. */
export function guardPosts(): void {
  addEventListener("submit", (submit) => {
    const form = submit.target as HTMLFormElement;
    // Only a `PostInPlace` form has this.
    const failure = form.querySelector<HTMLElement>("[data-if-unreachable]");
    if (submit.defaultPrevented || !form.matches("[method=post]")) return;
    if (!failure && navigator.onLine) return;
    submit.preventDefault();
    if (failure) void postInPlace(form, failure);
    else showProgress("unreachable");
  });
}
