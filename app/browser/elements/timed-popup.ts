import { recall, remember } from "#app/lib/tab-storage.ts";
import { PageElement } from "./page-element.ts";

const delayMs = 30_000;
const typingPauseMs = 3000;
const activity = ["pointermove", "pointerdown", "keydown", "scroll", "wheel", "touchstart"];

/** Opens the dialog that follows it, once in a browser session for each `data-name`. With `data-waits-for-idle`, any activity starts the wait again. */
export class TimedPopup extends PageElement {
  run(signal: AbortSignal): void {
    const flag = `popup-shown:${this.dataset.name}`;
    const passively = { capture: true, passive: true, signal };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let typedAt = -Infinity;

    const show = (): void => {
      if (signal.aborted || recall(flag)) return;
      // Without the focus, they may be typing in the browser's find bar or in another window.
      if (performance.now() - typedAt < typingPauseMs || !document.hasFocus()) {
        timer = setTimeout(show, typingPauseMs);
        return;
      }
      remember(flag, true);
      (this.nextElementSibling as HTMLDialogElement).showModal();
    };
    function restart(): void {
      clearTimeout(timer);
      timer = setTimeout(show, delayMs);
    }
    function noteTyping({ key }: KeyboardEvent): void {
      if (/^(.|Backspace|Delete)$/u.test(key)) typedAt = performance.now();
    }

    restart();
    addEventListener("keydown", noteTyping, passively);
    if (this.dataset.waitsForIdle)
      for (const type of activity) addEventListener(type, restart, passively);
  }
}
