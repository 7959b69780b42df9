import { expect, test } from "vitest";
import { act, askForCall, listed, rows, submit } from "#tests/support/worker.ts";

const found = async (q) => (await listed(`q=${encodeURIComponent(q)}`)).length;

test.for(["(303) 555-0142", "+1 303.555.0142", "303 555 0142, after six", "tel:303‑555‑0142"])(
  "the number in a note or a message that says %j is found however it is typed",
  async (written) => {
    await act(await submit(), "note", { text: `Ring her sister on ${written}` });
    await submit({ firstName: "Sam", message: `Try ${written} instead` });
    for (const q of ["3035550142", "303-555-0142", "+1 (303) 555 0142"])
      expect(await found(q), q).toBe(2);
  },
);

test.for(["word", "слово", "言葉"])(
  "the last word of a long message is found, after hundreds like %s",
  async (word) => {
    const message = Array.from({ length: 2000 }, (_, index) => word + index)
      .join(" ")
      .slice(0, 4980);
    await submit({ message: `${message} wheelchair` });
    expect(await found("wheelchair")).toBe(1);
  },
);

test("a repeat that becomes a lead of its own needs no indexing afterwards", async () => {
  await submit();
  await askForCall(await submit());
  const [first, second] = await rows("leads");
  expect(second.is_searchable).toBe(first.is_searchable);
  expect((await rows("lead_contacts")).filter(({ lead_id: id }) => id === second.id)).toHaveLength(
    2,
  );
});
