import { afterEach, expect, test, vi } from "vitest";
import { email, line, paragraphs } from "./rules.ts";

afterEach(() => vi.restoreAllMocks());

const marks = (count) => `a${"\u0301\u0316".repeat(count / 2)}`;

test("text that is far over its limit is refused before it is normalized", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  for (const rule of [line(), paragraphs(), email()])
    expect(rule.safeParse(marks(30_000)).error.issues[0].message).toMatch(/characters or fewer/);
  expect(normalize).not.toHaveBeenCalled();
});

test("a long run of marks, which is slow to sort, is never normalized", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  expect(paragraphs().parse(marks(4000))).toBe(marks(4000));
  expect(normalize.mock.contexts.join("")).toBe("a");
});
