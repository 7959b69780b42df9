import { expect, test } from "vitest";
import { audit } from "./audit.ts";

test.for([
  ["1! 1 1 2", 0],
  ["2 1", 1],
  ["1! 2 1", 1],
  ["1 2 1", 1],
])(
  "revisions that arrive as %s, where ! is refused, count as %i out of order",
  ([arrivals, count]) => {
    const seen = arrivals.split(" ").map((arrival) => ({
      arrival,
      verified: true,
      event: { data: { reference: "R", revision: Number.parseInt(arrival) } },
    }));
    const accepted = seen.filter(({ arrival }) => !arrival.endsWith("!"));
    expect(
      audit({ acknowledged: new Map(), stored: [], receivers: [{ seen, accepted }] })[
        "Out of order"
      ],
    ).toBe(count);
  },
);
