import { expect, test } from "vitest";
import { nextTurn } from "./next-turn.ts";

const webhook = { kind: "webhook", url: "https://example.com/hook", pace: null };
const queuedAt = 1_000_000;
const allSharedHang = { shared: 5, isSpareBusy: false, lastStartAt: 0, newestStarted: 0 };
const turnOf = (traffic) =>
  nextTurn(webhook, { queuedAt, nextAttemptAt: 0 }, { ...allSharedHang, ...traffic });

test("a lone fresh event takes the spare connection at once", () => {
  expect(turnOf({ isBurst: false })).toMatchObject({ at: queuedAt, isOnSpare: true });
});

test("in a burst only the newest event takes it, after more quiet than a slow store explains", () => {
  const wait = turnOf({ isBurst: true }).at - queuedAt;
  expect(wait).toBeGreaterThan(300);
  expect(wait).toBeLessThan(1000);
  expect(turnOf({ isBurst: true, newestStarted: queuedAt + 1 })).toBeNull();
});
