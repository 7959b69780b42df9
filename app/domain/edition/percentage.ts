import { parseAmount } from "#domain/input/numbers.ts";
import { tidyLine } from "#domain/input/text.ts";

/** A percentage as it is typed, such as "+5%" or "−2.5", in hundredths of a percent. */
export function parsePercentage(typed: string): number | null {
  const [, minus, size = ""] =
    tidyLine(typed.slice(0, 40)).match(/^(?:\+|([-−–]))? ?([^$%]+?) ?%?$/) ?? [];
  const hundredths = parseAmount(size);
  if (!hundredths || hundredths >= (minus ? 100_00 : 1000_00)) return null;
  return minus ? -hundredths : hundredths;
}

/** Rounded half up to a multiple of `step` cents, and never to nothing. */
export function changedBy(cents: number, hundredths: number, step: number): number {
  return Math.max(step, Math.round((cents * (100_00 + hundredths)) / (100_00 * step)) * step);
}
