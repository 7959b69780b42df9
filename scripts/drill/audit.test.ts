import { expect, test } from "vitest";
import { audit, corrections, editedCity, isOutOfOrder } from "./audit.ts";

test.for([
  ["1! 1 1 2", false],
  ["2 1", true],
  ["1! 2 1", true],
  ["1 2 1", true],
])("revisions that arrive as %s, where ! is refused, are out of order: %s", ([order, isWrong]) => {
  const arrivals = order
    .split(" ")
    .map((arrival) => ({ revision: Number.parseInt(arrival), isAccepted: !arrival.endsWith("!") }));
  expect(isOutOfOrder(arrivals)).toBe(isWrong);
});

test("a change that was acknowledged counts as a fault unless it is stored and delivered", () => {
  const faultsWith = (stored, types) =>
    audit({
      acknowledged: new Map(),
      corrected: new Set(["A"]),
      edited: new Set(["A"]),
      quoted: new Set(["A"]),
      deleted: new Set(["B"]),
      stored,
      receivers: [
        {
          getsEveryEvent: true,
          arrivals: types.map((type) => ({
            type,
            reference: type === "lead.deleted" ? "B" : "A",
            isAccepted: true,
          })),
        },
      ],
    });
  const each = (count) => ({
    "Corrections lost": count,
    "Edits lost": count,
    "Sales lost": count,
    "Deleted, but still stored": count,
    "Staff changes not delivered": 3 * count,
  });
  expect(
    faultsWith(
      [{ reference: "A", ...corrections.at(-1), city: editedCity, wonCents: 10_00 }],
      ["lead.updated", "quote.accepted", "lead.deleted"],
    ),
  ).toMatchObject(each(0));
  expect(faultsWith([{ reference: "A" }, { reference: "B" }], [])).toMatchObject(each(1));
});
