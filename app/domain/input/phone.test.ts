import { expect, test } from "vitest";
import { telHref } from "./phone.ts";
import { tidyLine } from "./text.ts";

test.for([
  ["555-010-0199 x12", "tel:5550100199;ext=12"],
  ["07700 900123", "tel:07700900123"],
  ["\u202a+1 (555) 010\u20110199\u202c", "tel:+15550100199"],
  ["(+44) 20 7946 0000", "tel:+442079460000"],
  ["+44 (0)20 7946 0000", "tel:+442079460000"],
  ["Mom: 555.010.0199, after 5", "tel:5550100199"],
  ["555-010-0199 / 555-010-0188", "tel:5550100199"],
  ["none", null],
])("%j dials as %s", ([typed, link]) => {
  expect(telHref(tidyLine(typed))).toBe(link);
});

test("a number in another script's digits can be dialled", () => {
  expect(telHref("+٩٧١ ٥٠ ٥٥٥ ٠١٠٠")).toBe("tel:+971505550100");
});
