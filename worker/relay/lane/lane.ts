import { minute, second } from "#domain/time/durations.ts";
import { database } from "#worker/db/database.ts";
import { saveEmailOrigin } from "#worker/db/delivery/destinations.ts";
import {
  headLength,
  settleAndRead,
  type Outcome,
  type QueueHead,
} from "#worker/db/delivery/relay-queue.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { isSending, senderOf } from "#worker/relay/senders.ts";
import { nextTurn, type Turn } from "./next-turn.ts";
import { settlementOf, takeTurn } from "./outcome.ts";

// The free plan allows an invocation 50 subrequests, and the last round may add seven.
const subrequestsPerRun = 43;
const longestIdleWait = 2 * second;

/**
 * Sends one destination's deliveries. Each attempt that ends makes room for the next at once. Attempts
 * under way outlive a run, so that starting a new invocation never waits for one that hangs.
 */
export class Lane {
  readonly #env: Env;
  readonly #id: number;
  readonly #underWay = new Map<string, { isOnSpare: boolean }>();
  /** Outcomes that D1 does not have yet. */
  #outcomes: Outcome[] = [];
  #destination: DestinationRow | undefined;
  #lastStartAt = 0;
  #newestStarted = 0;
  #nudged = Promise.withResolvers<void>();

  constructor(env: Env, destinationId: number) {
    this.#env = env;
    this.#id = destinationId;
  }

  /** Tells a run that is waiting to look at the queue again. */
  nudge(): void {
    this.#nudged.resolve();
  }

  saveEmailOrigin(origin: string): Promise<void> {
    return saveEmailOrigin(database(this.#env), origin);
  }

  /** Works for one invocation, and says when the next is needed, if ever. */
  async run(idleWait: number = longestIdleWait): Promise<number | null> {
    for (let used = 0; used < subrequestsPerRun; used++) {
      this.#nudged = Promise.withResolvers();
      const queue = await this.#settleAndRead();
      const { started, nextAt } = this.#startDue(queue);
      if (queue.destination) used += started * senderOf(queue.destination).subrequests;
      const wait = nextAt === null ? Infinity : nextAt - Date.now();
      if (this.#underWay.size + this.#outcomes.length === 0 && wait > idleWait) return nextAt;

      const timer = setTimeout(() => this.nudge(), Math.min(wait, minute));
      await this.#nudged.promise;
      clearTimeout(timer);
    }
    return Date.now();
  }

  async #settleAndRead(): Promise<QueueHead> {
    const outcomes = [...this.#outcomes];
    const settlement =
      this.#destination && outcomes.length > 0 ? settlementOf(this.#destination, outcomes) : null;
    const queue = await settleAndRead(database(this.#env), this.#id, settlement, [
      ...this.#underWay.keys(),
    ]);
    // They are dropped only once D1 has them, so that after an error the next run records them.
    this.#outcomes = this.#outcomes.slice(outcomes.length);
    // A restart by staff ends any wait.
    if (queue.destination?.version !== this.#destination?.version) this.#lastStartAt = 0;
    this.#destination = queue.destination;
    return queue;
  }

  #startDue(queue: QueueHead): { started: number; nextAt: number | null } {
    const { destination } = queue;
    if (!destination || !isSending(this.#env, destination)) return { started: 0, nextAt: null };
    // An outcome that came during the read is recorded first if it may ask for a wait, or counts towards a cap.
    const { cap } = senderOf(destination);
    if (this.#outcomes.some(({ next }) => next !== "delivered" || cap))
      return { started: 0, nextAt: null };

    const waiting = [...queue.fresh, ...queue.backlog];
    const isBurst = queue.fresh.length === headLength;
    for (let started = 0; ; started++) {
      const isSpareBusy = [...this.#underWay.values()].some(({ isOnSpare }) => isOnSpare);
      const traffic = {
        isBurst,
        shared: this.#underWay.size - Number(isSpareBusy),
        isSpareBusy,
        lastStartAt: this.#lastStartAt,
        newestStarted: this.#newestStarted,
      };
      const turn = nextTurn(destination, waiting[started], traffic);
      if (!turn || turn.at > Date.now()) return { started, nextAt: turn?.at ?? null };
      void this.#attempt(destination, turn);
    }
  }

  async #attempt(destination: DestinationRow, turn: Turn): Promise<void> {
    const { delivery } = turn;
    this.#underWay.set(delivery.thread, turn);
    this.#lastStartAt = Date.now();
    this.#newestStarted = Math.max(this.#newestStarted, delivery.queuedAt);
    const outcome = await takeTurn(this.#env, destination, delivery);
    this.#outcomes.push(outcome);
    this.#underWay.delete(delivery.thread);
    this.nudge();
  }
}
