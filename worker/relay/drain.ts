import { database } from "#worker/db/database.ts";
import type { Endpoint } from "#worker/db/endpoint.ts";
import {
  readQueueHead,
  recordOutcomes,
  type Outcome,
  type QueuedDelivery,
} from "#worker/db/relay-queue.ts";
import type { Env } from "#worker/env.ts";
import { log } from "#worker/log.ts";
import { retryTime } from "./retry-schedule.ts";
import { sendWebhook } from "./send.ts";

// A Worker may have six requests awaiting headers; a seventh would spend its time-out in a queue.
const batchSize = 6;
// Each batch is six fetches and two D1 calls, and the free plan allows an invocation 50 in all.
const batchesPerAlarm = 5;

async function attemptDelivery(
  env: Env,
  target: Endpoint,
  delivery: QueuedDelivery,
): Promise<Outcome> {
  const { delivered, retryAfter, ...attempt } = await sendWebhook(env, target, delivery);
  const next = delivered ? "delivered" : retryTime(delivery, retryAfter, Date.now());
  log("delivery_attempted", {
    id: delivery.id,
    status: attempt.status,
    ms: attempt.durationMs,
    next,
  });
  return { delivery, attempt, next, pausesEndpoint: attempt.status === 410 };
}

/** Sends what is due, and says when there will next be work, if ever. */
export async function sendDueDeliveries(env: Env): Promise<number | null> {
  const db = database(env);
  for (let batch = 0; batch < batchesPerAlarm; batch++) {
    const { target, head } = await readQueueHead(db, batchSize);
    if (!target?.url || target.paused) return null;

    const due = head.filter(({ nextAttemptAt }) => nextAttemptAt <= Date.now());
    if (due.length === 0) return head[0]?.nextAttemptAt ?? null;

    const outcomes = await Promise.all(
      due.map((delivery) => attemptDelivery(env, target, delivery)),
    );
    await recordOutcomes(db, target, outcomes);
  }
  return Date.now();
}
