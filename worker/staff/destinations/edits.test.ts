import { expect, test } from "vitest";
import { hookUrl, patchDestination, saveUrl, staffCall } from "#tests/support/worker.ts";

const main = { id: 1 };
const elsewhere = "https://other.example.com/";

test.each([
  ["a URL on another host", () => saveUrl(elsewhere), true],
  ["a change to another host", () => patchDestination(main, { url: elsewhere }), true],
  ["turning it off", () => staffCall("/api/webhook-url", { method: "DELETE" }), true],
  ["using no webhook", () => patchDestination(main, { unused: true }), true],
  ["a URL on the same host", () => saveUrl(`${hookUrl}/2`), false],
  [
    "another host with a new header",
    () => patchDestination(main, { url: elsewhere, authorization: "New" }),
    false,
  ],
])("the reply to %s says whether the header was erased", async (_, change, isErased) => {
  const saysErased = async () =>
    (await (await change()).json()).message.includes("header is erased");
  await patchDestination(main, { url: hookUrl, authorization: "Bearer hush" });
  expect([await saysErased(), await saysErased()]).toEqual([isErased, false]);
});
