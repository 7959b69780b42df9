const maxPauseMs = 500;
const maxDistance = 32;
const actionable = "a, button, summary, label, [type=checkbox], [type=radio]";

/**
 * Drops the second tap of a double tap, wherever it lands: by then the first may have put something
 * else under the finger. A control marked `data-repeats`, such as a stepper, counts every tap.
 */
export function ignoreSecondTaps(): void {
  let isMouse = true;
  let isSecond = false;
  let acted: MouseEvent | undefined;

  function follows(tap: MouseEvent, earlier: MouseEvent): boolean {
    // A mouse's system counts its clicks. Safari does not count a finger's.
    if (isMouse) return tap.detail > 1;
    const distance = Math.hypot(tap.clientX - earlier.clientX, tap.clientY - earlier.clientY);
    return tap.timeStamp - earlier.timeStamp < maxPauseMs && distance < maxDistance;
  }

  function drop(event: Event): void {
    if (!isSecond) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPress(tap: MouseEvent): void {
    const control = tap.target instanceof Element ? tap.target.closest(actionable) : null;
    isSecond = acted !== undefined && follows(tap, acted);
    if (!isSecond) acted = control && !control.hasAttribute("data-repeats") ? tap : undefined;
    // Here too, or the second tap would move the focus.
    drop(tap);
  }

  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);
  addEventListener("mousedown", onPress, true);
  addEventListener(
    "click",
    (click) => {
      drop(click);
      isSecond = false;
    },
    true,
  );
  // A second tap on a disabled button ends in no click, and must not swallow a later key press.
  addEventListener("keydown", () => (isSecond = false), true);
}
