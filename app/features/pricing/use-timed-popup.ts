import { useEffect, useState } from "react";
import { recall, remember } from "#app/lib/tab-storage.ts";

const delayMs = 30_000;
const typingPauseMs = 3000;
const activity = ["pointermove", "pointerdown", "keydown", "scroll", "wheel", "touchstart"];

export type PopupTiming = {
  /** Each name is shown once in a browser session. */
  name: string;
  /** Whether any activity starts the wait again. */
  waitsForIdle?: boolean;
};

export function useTimedPopup({ name, waitsForIdle }: PopupTiming): [boolean, () => void] {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    const flag = `popup-shown:${name}`;
    if (recall(flag)) return;
    const listening = new AbortController();
    const passively = { capture: true, passive: true, signal: listening.signal };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let typedAt = -Infinity;

    function stop(): void {
      clearTimeout(timer);
      listening.abort();
    }
    function noteTyping({ key }: KeyboardEvent): void {
      if (/^(.|Backspace|Delete)$/u.test(key)) typedAt = performance.now();
    }
    function show(): void {
      // Without the focus, they may be typing in the browser's find bar or in another window.
      if (performance.now() - typedAt < typingPauseMs || !document.hasFocus()) {
        timer = setTimeout(show, typingPauseMs);
        return;
      }
      stop();
      remember(flag, true);
      setOpen(true);
    }
    function restart(): void {
      clearTimeout(timer);
      timer = setTimeout(show, delayMs);
    }

    restart();
    addEventListener("keydown", noteTyping, passively);
    for (const type of waitsForIdle ? activity : []) addEventListener(type, restart, passively);
    return stop;
  }, [name, waitsForIdle]);

  return [isOpen, () => setOpen(false)];
}
