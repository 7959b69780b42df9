import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tierMinimums } from "#content/price-tiers.ts";
import { priceRows } from "#content/prices.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { waysToBuy } from "#domain/pricing/ways-to-buy.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { blankLine } from "./draft.ts";
import { priceDraft, readyDraft, sumLines } from "./pricing.ts";

const priced = (way, ...lines) =>
  priceDraft(catalogue, {
    way,
    expiresOn: "",
    lines: lines.map((line) => ({ ...blankLine, ...line })),
  });

test("a program sets a seat's price, rounded half up before it is multiplied", () => {
  const lines = priced(
    "onsite",
    { rowId: "waterfront-lifeguard", quantity: "25", program: "competitor", amount: "$333.34" },
    { rowId: "lifeguard-recert", quantity: "3", program: "lastYear", amount: "150.05" },
    { rowId: "bls-cpr", quantity: "5", program: "unpublished", amount: "12.5 %" },
  );
  expect(lines.map(({ line }) => [line.unitCents, line.totalCents])).toEqual([
    [250_01, 6250_25],
    [135_05, 405_15],
    [77_88, 389_40],
  ]);
});

test("last year's price is for each recertification and nothing else", () => {
  for (const { id } of priceRows) {
    const [{ problem }] = priced("individual", { rowId: id, program: "lastYear", amount: "50" });
    expect([id, !problem]).toEqual([id, id.endsWith("-recert")]);
  }
});

test("a line with no price blocks the quote until it is given one", () => {
  const draft = (line) => ({
    way: "tickets",
    expiresOn: "2027-02-01",
    lines: [{ ...blankLine, ...line }],
  });
  const unpublished = { rowId: "lifeguard-instructor" };
  for (const line of [
    unpublished,
    { ...unpublished, program: "unpublished", amount: "10%" },
    {},
    { kind: "other", text: "Travel" },
  ])
    expect(readyDraft(catalogue, draft(line), "2027-01-02").ok).toBe(false);
  expect(
    readyDraft(
      catalogue,
      draft({ ...unpublished, program: "unpublished", amount: "200" }),
      "2027-01-02",
    ).lines,
  ).toMatchObject([{ listCents: null, unitCents: 200_00 }]);
});

test("the cheaper order is hinted at for a line at its list price", () => {
  expect(
    priced("onsite", { rowId: "waterfront-lifeguard", quantity: "24" })[0].cheaper,
  ).toMatchObject({ quantity: 25, savedCents: 901_00 });
});

// Worked out apart from the product, in big integers and by long division.
function halfUp(cents, numerator, denominator) {
  const product = BigInt(cents) * BigInt(numerator);
  return Number(product / denominator + (2n * (product % denominator) >= denominator ? 1n : 0n));
}

const line = fc.record({
  row: fc.constantFrom(...priceRows),
  quantity: fc.oneof(fc.integer({ min: 1, max: 120 }), fc.integer({ min: 1, max: 10_000 })),
  choice: fc.constantFrom("", "competitor", "lastYear", "price", "percent", "other"),
  cents: fc.integer({ min: 1, max: 700_00 }),
  hundredths: fc.integer({ min: 1, max: 100_00 }),
});

test("lines, discounts and totals are right to the cent", () => {
  let discounted = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...waysToBuy),
      fc.array(line, { minLength: 1, maxLength: 12 }),
      (way, lines) => {
        const expected = lines.map(({ row, quantity, choice, cents, hundredths }) => {
          if (choice === "other") return { quantity, unit: cents, list: null };
          const seats = lines
            .filter((other) => other.row === row && other.choice !== "other")
            .reduce((sum, other) => sum + other.quantity, 0);
          const list =
            way === "individual"
              ? row.individual
              : (row[way]?.[tierMinimums.filter((minimum) => minimum <= seats).length - 1] ?? null);
          const offered = {
            "": list,
            competitor: halfUp(cents, 3, 4n),
            lastYear: row.id.endsWith("-recert") ? halfUp(cents, 9, 10n) : null,
            price: cents,
            percent: list && halfUp(list, 100_00 - hundredths, 100_00n),
          }[choice];
          return offered === null
            ? null
            : { quantity, list, unit: Math.min(offered, list ?? offered) };
        });
        const results = priced(
          way,
          ...lines.map(({ row, quantity, choice, cents, hundredths }) => ({
            kind: choice === "other" ? "other" : "course",
            rowId: row.id,
            text: "Travel",
            quantity: quantity.toLocaleString("en-US"),
            program: { price: "unpublished", percent: "unpublished", other: "" }[choice] ?? choice,
            amount: choice === "percent" ? `${hundredths / 100}%` : formatMoney(cents),
          })),
        );
        expect(
          results.map(({ line }) =>
            line ? { quantity: line.quantity, list: line.listCents, unit: line.unitCents } : null,
          ),
        ).toEqual(expected);

        const kept = expected.filter(Boolean);
        const total = kept.reduce((sum, { quantity, unit }) => sum + quantity * unit, 0);
        const saving = kept.reduce(
          (sum, { quantity, unit, list }) => sum + quantity * ((list ?? unit) - unit),
          0,
        );
        expect(sumLines(results.flatMap((result) => result.line ?? []))).toEqual({
          totalCents: total,
          savingCents: saving,
          listCents: total + saving,
        });
        discounted += Number(saving > 0);
      },
    ),
    { seed: 2027, numRuns: 500 },
  );
  expect(discounted).toBeGreaterThan(100);
});

const special = (amount) => ({ rowId: "bls-cpr", program: "unpublished", amount });

test.each([
  ["no seats", { rowId: "bls-cpr", quantity: "0" }, "quantity"],
  ["an unknown course", { rowId: "gone" }, "rowId"],
  ["more than 100% off", special("100.01%"), "amount"],
  ["a seat over $100,000", special("100000.01"), "amount"],
  ["a competitor's price of nothing", { ...special("0"), program: "competitor" }, "amount"],
  ["no description", { kind: "other", text: " ", amount: "5" }, "text"],
])("a line with %s is refused at that field", (_, typed, field) => {
  expect(priced("onsite", typed)).toMatchObject([{ problem: { field } }]);
});

test.each([
  [
    "a price above the list is capped, and names no program",
    special("9999"),
    { isCapped: true, line: { program: null } },
  ],
  ["a seat may be free", special("-100% off"), { line: { totalCents: 0, program: "unpublished" } }],
  [
    "an instructor's own course is priced individually",
    { kind: "instructor", rowId: "lifeguard-instructor" },
    { line: { unitCents: priceRows.find(({ id }) => id === "lifeguard-instructor").individual } },
  ],
])("%s", (_, typed, result) => {
  expect(priced("tickets", typed)).toMatchObject([result]);
});

test.each([
  ["2027-01-01", false],
  ["2027-01-02", true],
  ["2028-01-02", true],
  ["2028-01-03", false],
  ["soon", false],
])("whether a quote of 2027-01-02 may last until %s", (expiresOn, ok) => {
  const draft = { way: "onsite", expiresOn, lines: [{ ...blankLine, rowId: "bls-cpr" }] };
  expect(readyDraft(catalogue, draft, "2027-01-02").ok).toBe(ok);
});
