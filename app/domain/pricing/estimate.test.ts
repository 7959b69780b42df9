import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hasEstimateInput, estimateFields, readEstimateInput } from "./estimate-query.ts";
import { cheaperOrder, describeSaving, priceEstimate } from "./estimate.ts";
import { waysToBuy, unitPrice } from "./ways-to-buy.ts";

// A price book of its own, so that a change of prices cannot fail these tests.
const tickets = [129_99, 119_99, 99_99, 89_99, 79_99, 59_99];
const catalogue = {
  rows: [
    {
      id: "pool",
      formId: "lifeguard",
      individual: 449_00,
      tickets,
      onsite: [449_00, 379_00, 329_00, 289_00, 239_00, 199_00],
    },
    {
      id: "waterfront",
      formId: "lifeguard",
      individual: 479_00,
      tickets,
      onsite: [479_00, 399_00, 349_00, 299_00, 249_00, 209_00],
    },
    {
      id: "teacher",
      qualifiesToTeach: true,
      formId: "lifeguard_instructor",
      individual: 499_00,
      tickets: null,
      onsite: [499_00, 449_00, 399_00, 349_00, 299_00, 249_00],
    },
  ],
};

const [pool, waterfront, teacher] = catalogue.rows;
const read = (query) => readEstimateInput(catalogue, new URLSearchParams(query));

test("11 pool seats cost $329 each onsite, and 27 waterfront seats $299", () => {
  const { lines, totalCents } = priceEstimate(read("pool=11&waterfront=27").lines, "onsite");
  expect(lines.map(({ unitCents }) => unitCents)).toEqual([329_00, 299_00]);
  expect(totalCents).toBe(3_619_00 + 8_073_00);
});

test.each([
  [1, 4, 0],
  [5, 9, 1],
  [10, 24, 2],
  [25, 49, 3],
  [50, 99, 4],
  [100, 10_000, 5],
])("%i to %i seats are in tier %i", (first, last, tier) => {
  for (const quantity of [first, last]) {
    expect(unitPrice(pool, "onsite", quantity)).toBe(pool.onsite[tier]);
    expect(unitPrice(pool, "tickets", quantity)).toBe(pool.tickets[tier]);
    expect(unitPrice(pool, "individual", quantity)).toBe(pool.individual);
  }
});

test("one line without a price leaves its way without a total", () => {
  const { lines, totalCents } = priceEstimate(read("pool=1&teacher=1").lines, "tickets", teacher);
  expect(lines.map((line) => line.totalCents)).toEqual([129_99, null]);
  expect(totalCents).toBeNull();
});

test("an instructor is added to tickets alone", () => {
  const totals = waysToBuy.map(
    (way) => priceEstimate(read("pool=1").lines, way, teacher).totalCents,
  );
  expect(totals).toEqual([449_00, 449_00, 129_99 + 499_00]);
});

test("25 waterfront seats cost less than 24", () => {
  expect(cheaperOrder({ row: waterfront, quantity: 24 }, "onsite")).toEqual({
    quantity: 25,
    totalCents: 7_475_00,
    savedCents: 901_00,
  });
  expect(cheaperOrder({ row: waterfront, quantity: 25 }, "onsite")).toBeNull();
});

test("the cheapest larger order may be several tiers up", () => {
  const row = { ...pool, tickets: [100, 100, 100, 90, 40, 10] };
  expect(cheaperOrder({ row, quantity: 24 }, "tickets")?.quantity).toBe(100);
});

const cents = fc.integer({ min: 1, max: 600_00 });
const tiers = fc.array(cents, { minLength: 6, maxLength: 6 });
const anyLine = fc.record({
  row: fc.record({ individual: cents, onsite: tiers, tickets: fc.option(tiers) }),
  quantity: fc.integer({ min: 1, max: 130 }),
});

function seatBySeat({ row, quantity }, way) {
  const tier = [4, 9, 24, 49, 99].filter((last) => quantity > last).length;
  if (!row[way]) return null;
  let total = 0;
  for (let seat = 0; seat < quantity; seat++)
    total += way === "individual" ? row.individual : row[way][tier];
  return total;
}

test("a total is the sum of its seats", () => {
  fc.assert(
    fc.property(fc.array(anyLine), fc.constantFrom(...waysToBuy), (lines, way) => {
      const totals = lines.map((line) => seatBySeat(line, way));
      const sum = totals.includes(null) ? null : totals.reduce((a, b) => a + b, 0);
      expect(priceEstimate(lines, way).totalCents).toBe(sum);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the hint finds what trying every larger order finds", () => {
  fc.assert(
    fc.property(anyLine, fc.constantFrom("onsite", "tickets"), (line, way) => {
      const current = seatBySeat(line, way);
      let best = null;
      for (let quantity = line.quantity + 1; quantity <= 200; quantity++) {
        const totalCents = seatBySeat({ ...line, quantity }, way);
        if (totalCents < (best?.totalCents ?? current))
          best = { quantity, totalCents, savedCents: current - totalCents };
      }
      expect(cheaperOrder(line, way)).toEqual(best);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [50_01, "Save $49.99 (49%)"],
  [99_99, "Save $0.01"],
  [100_00, "Same price"],
  [150_00, "$50 more"],
])("%i cents against $100 reads as %s", (total, text) => {
  expect(describeSaving(total, 100_00)).toBe(text);
});

test("faulty lines are named and the others still count", () => {
  expect(read("surfing=2&waterfront=1,000&pool=2.5&teacher=0&instructor=pool")).toEqual({
    lines: [{ row: waterfront, quantity: 1000 }],
    instructor: undefined,
    badQuantities: [pool],
    unknownIds: ["surfing", "instructor=pool"],
  });
});

test("a form sent without scripts keeps its filled fields, and its pressed button wins", () => {
  const query = new URLSearchParams("pool=24&pool=25&waterfront=&instructor=teacher");
  expect(estimateFields(catalogue, query)).toEqual({ pool: "25", instructor: "teacher" });
  expect(readEstimateInput(catalogue, query)).toMatchObject({
    lines: [{ quantity: 25 }],
    instructor: teacher,
  });
});

test("campaign tags are not input", () => {
  const tags = "utm_source=a&gclid=b&fbclid=c&msclkid=d&gad_source=1&mc_cid=e&_gl=f&wbraid=g";
  expect(hasEstimateInput(catalogue, new URLSearchParams(tags))).toBe(false);
  expect(read(tags)).toEqual(read(""));
  expect(hasEstimateInput(catalogue, new URLSearchParams(`${tags}&pool=1`))).toBe(true);
  expect(hasEstimateInput(catalogue, new URLSearchParams("surfing=1"))).toBe(true);
});
