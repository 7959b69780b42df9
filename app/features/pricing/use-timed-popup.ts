import { useEffect, useState } from "react";
import { recall, remember } from "#app/ui/tab-storage.ts";

const delayMs = 30_000;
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
    let timer: ReturnType<typeof setTimeout> | undefined;

    function stop(): void {
      clearTimeout(timer);
      listening.abort();
    }
    function show(): void {
      stop();
      remember(flag, true);
      setOpen(true);
    }
    function restart(): void {
      clearTimeout(timer);
      timer = setTimeout(show, delayMs);
    }

    restart();
    for (const type of waitsForIdle ? activity : []) {
      addEventListener(type, restart, { capture: true, passive: true, signal: listening.signal });
    }
    return stop;
  }, [name, waitsForIdle]);

  return [isOpen, () => setOpen(false)];
}
