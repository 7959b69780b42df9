import { failure, type Result } from "#app/lib/result.ts";
import { isInForce, quotedCents, stateOn, type LatestQuote } from "#domain/quotes/quote.ts";
import { minute } from "#domain/time/durations.ts";
import { endOfDay, officeDay, officeInstant } from "#domain/time/office-days.ts";
import type { FollowUpStatus, LeadStatus } from "./desk.ts";
import type { Colleague } from "./team.ts";
import type { Activity } from "./timeline.ts";

/** Where staff have got to with a lead. Times are in milliseconds. */
export type Work = {
  status: LeadStatus;
  assignee: Colleague | null;
  /** The time that the visitor asked for, until that call is logged. */
  callDueAt: number | null;
  nextActionAt: number | null;
  /** When to chase a quote that is about to expire, until someone has. */
  quoteDueAt: number | null;
  firstContactAt: number | null;
  wonAt: number | null;
  wonCents: number | null;
  lostReason: string | null;
  /** What was due when the lead was closed or held. It is due again if the lead is reopened. */
  setAside: Partial<DueTimes> | null;
  latestQuote: LatestQuote | null;
};

export const newWork: Work = {
  status: "new",
  assignee: null,
  callDueAt: null,
  nextActionAt: null,
  firstContactAt: null,
  wonAt: null,
  wonCents: null,
  lostReason: null,
  setAside: null,
  quoteDueAt: null,
  latestQuote: null,
};

type DueTimes = Record<"callDueAt" | "nextActionAt" | "quoteDueAt", number | null>;

/** The soonest thing that is due, or `Infinity`. */
export const dueAtOf = (due: DueTimes): number =>
  Math.min(due.callDueAt ?? Infinity, due.nextActionAt ?? Infinity, due.quoteDueAt ?? Infinity);

export const commonReasons = ["Price", "Timing", "Went elsewhere", "No response"];

/** The `firstContactAt` of a lead that was contacted before such times were kept. */
export const unknownTime = 0;

export const callOutcomes = {
  reached: "Reached",
  no_answer: "No Answer",
  left_message: "Left Message",
};

export type CallOutcome = keyof typeof callOutcomes;

/** One thing that staff do to a lead. The browser and the Worker both work out its effect with `takeStep`. */
export type Step =
  | { intent: "status"; status: FollowUpStatus; wonCents?: number | null; lostReason?: string }
  | { intent: "assign"; to: Colleague | null }
  | { intent: "called"; outcome: CallOutcome; retryAt: number }
  | { intent: "nextAction"; at: number | null }
  | { intent: "hold" }
  | { intent: "release" }
  | { intent: "note"; text: string };

export type Progress = { work: Work; activities: Activity[] };

export type Circumstances = {
  now: number;
  /** An unassigned lead is assigned to this person when they log a call or win it. */
  taker?: Colleague;
  /** `shownWorkOf` the lead as the page had it. */
  shownWork?: string;
};

const earlyCallGrace = 10 * minute;

export const followUpHour = 9;

export const followUpOn = (date: string): number => officeInstant(date, followUpHour);

export const isClosed = (status: LeadStatus): boolean => status === "won" || status === "lost";

export const isoOf = (at: number | null): string | null => (at ? new Date(at).toISOString() : null);

/** The part of a lead that a step would overwrite, as text. A page sends it with the step, so that a colleague's newer change is noticed. */
export function shownWorkOf(work: Work, intent: string): string {
  const watched: Record<string, unknown[]> = {
    status: [work.status, work.wonCents, work.lostReason],
    assign: [work.assignee?.id],
    called: [work.callDueAt, work.nextActionAt],
    nextAction: [work.nextActionAt],
  };
  return watched[intent]?.join() ?? "";
}

function andThen(first: Progress, change: (work: Work) => Progress): Progress {
  const { work, activities } = change(first.work);
  return { work, activities: [...first.activities, ...activities] };
}

const unchanged = (work: Work): Progress => ({ work, activities: [] });

function assigned(work: Work, to: Colleague | null): Progress {
  if (work.assignee?.id === to?.id) return unchanged(work);
  return {
    work: { ...work, assignee: to },
    activities: [{ kind: "assignment", to: to?.name ?? null }],
  };
}

function taken(work: Work, { taker }: Circumstances): Progress {
  return assigned(work, work.assignee ?? taker ?? null);
}

function scheduled(work: Work, at: number | null): Progress {
  if (work.nextActionAt === at) return unchanged(work);
  return {
    work: { ...work, nextActionAt: at },
    activities: [{ kind: "next_action", nextActionAt: isoOf(at) }],
  };
}

function dueAfterMove(
  { status, callDueAt, nextActionAt, quoteDueAt, setAside }: Work,
  to: LeadStatus,
): Partial<Work> {
  const isAside = (each: LeadStatus): boolean => isClosed(each) || each === "held";
  if (isAside(status) === isAside(to)) return {};
  if (isAside(to))
    return {
      callDueAt: null,
      nextActionAt: null,
      quoteDueAt: null,
      setAside: { callDueAt, nextActionAt, quoteDueAt },
    };
  return {
    callDueAt: callDueAt ?? setAside?.callDueAt ?? null,
    nextActionAt: nextActionAt ?? setAside?.nextActionAt ?? null,
    quoteDueAt: quoteDueAt ?? setAside?.quoteDueAt ?? null,
    setAside: null,
  };
}

function moved(
  work: Work,
  to: LeadStatus,
  now: number,
  given: { wonCents?: number | null; lostReason?: string } = {},
): Progress {
  const { wonCents = work.wonCents, lostReason = work.lostReason } = given;
  const outcome = {
    wonCents: to === "won" ? wonCents : null,
    lostReason: (to === "lost" && lostReason) || null,
  };
  if (
    to === work.status &&
    outcome.wonCents === work.wonCents &&
    outcome.lostReason === work.lostReason
  )
    return unchanged(work);
  const wonAt = work.status === "won" ? work.wonAt : now;
  return {
    work: {
      ...work,
      ...outcome,
      ...dueAfterMove(work, to),
      status: to,
      wonAt: to === "won" ? wonAt : null,
      firstContactAt: work.firstContactAt ?? (to === "contacted" ? now : null),
    },
    activities: [{ kind: "status", from: work.status, to, ...outcome }],
  };
}

/** Clears the reminder to chase the quote, and the copy that reopening the lead would bring back. */
export function withQuoteEnded(work: Work, latestQuote: LatestQuote): Work {
  return {
    ...work,
    latestQuote,
    quoteDueAt: null,
    setAside: work.setAside && { ...work.setAside, quoteDueAt: null },
  };
}

export function quoteWithdrawn(work: Work, quote: LatestQuote): Progress {
  const { number, totalCents } = quote;
  return {
    work: withQuoteEnded(work, { ...quote, state: "withdrawn" }),
    activities: [{ kind: "quote_withdrawn", number, totalCents }],
  };
}

/** Otherwise the buyer could still accept an amount that is not the one agreed. */
function withoutOtherOffer(work: Work, now: number): Progress {
  const { wonCents, latestQuote: quote } = work;
  const isOpen = quote && stateOn(officeDay(now), quote) === "issued";
  return isOpen && wonCents !== null && wonCents !== quote.totalCents
    ? quoteWithdrawn(work, quote)
    : unchanged(work);
}

/** A lead that has been quoted or closed is known to be real. */
export const canHold = ({ status, latestQuote }: Work): boolean =>
  (status === "new" || status === "contacted") && !isInForce(latestQuote);

function called(
  before: Work,
  { outcome, retryAt }: Step & { intent: "called" },
  circumstances: Circumstances,
): Progress {
  const { now, shownWork = shownWorkOf(before, "called") } = circumstances;
  const today = officeDay(now);
  // A time that was moved after the page was drawn stays due. So does a promised call that was tried too early.
  const isAsShown = shownWork === shownWorkOf(before, "called");
  const clearedIfBefore = (end: number, at: number | null): number | null =>
    isAsShown && at !== null && at < end ? null : at;
  const work = {
    ...before,
    callDueAt: clearedIfBefore(
      outcome === "reached" ? Infinity : now + earlyCallGrace,
      before.callDueAt,
    ),
    nextActionAt: clearedIfBefore(endOfDay(today), before.nextActionAt),
    quoteDueAt: clearedIfBefore(endOfDay(today), before.quoteDueAt),
    firstContactAt: before.firstContactAt ?? now,
  };
  let progress = andThen({ work, activities: [{ kind: "call_made", outcome }] }, (next) =>
    taken(next, circumstances),
  );
  if (work.status === "new" && outcome !== "no_answer")
    progress = andThen(progress, (next) => moved(next, "contacted", now));
  // Otherwise a lead that did not pick up would never come back. A closed one does if it was due.
  const isWanted = !isClosed(work.status) || before.nextActionAt !== null;
  const needsRetry = outcome !== "reached" && isWanted && !work.callDueAt && !work.nextActionAt;
  return needsRetry ? andThen(progress, (next) => scheduled(next, retryAt)) : progress;
}

function effectOf(work: Work, step: Step, circumstances: Circumstances): Progress {
  const { now } = circumstances;
  switch (step.intent) {
    case "status": {
      const progress = andThen(moved(work, step.status, now, step), (next) =>
        withoutOtherOffer(next, now),
      );
      return step.status === "won" && work.status !== "won"
        ? andThen(progress, (next) => taken(next, circumstances))
        : progress;
    }
    case "assign":
      return assigned(work, step.to);
    case "called":
      return called(work, step, circumstances);
    case "nextAction":
      // This also clears a quote's reminder that is due, since staff who chase it by e-mail log no call.
      return scheduled(
        {
          ...work,
          quoteDueAt: (work.quoteDueAt ?? 0) < endOfDay(officeDay(now)) ? null : work.quoteDueAt,
        },
        step.at,
      );
    case "hold":
      return work.status === "held" ? unchanged(work) : moved(work, "held", now);
    case "release":
      return work.status === "held" ? moved(work, "new", now) : unchanged(work);
    case "note":
      return { work, activities: [{ kind: "note", text: step.text }] };
  }
}

function staleMessage({ assignee, status }: Work, step: Step): string {
  if (step.intent === "assign")
    return `A colleague assigned this lead first, to ${assignee?.name ?? "nobody"}.`;
  return step.intent === "status"
    ? `A colleague marked this lead as ${status} first.`
    : "A colleague set its next action first.";
}

/** A step that would change nothing succeeds, with no activities. */
export function takeStep(work: Work, step: Step, circumstances: Circumstances): Result<Progress> {
  // A held lead leaves that status only by release, which also sends it on.
  if (work.status === "held" && step.intent === "status")
    return failure(409, "This lead is held. Staff must release it first.");
  if (step.intent === "hold" && work.status !== "held" && !canHold(work))
    return failure(409, "A lead that is quoted, won or lost cannot be held as spam.");
  const progress = effectOf(work, step, circumstances);
  const { shownWork } = circumstances;
  // A call was made whatever the page showed, so it is always logged.
  const isStale =
    step.intent !== "called" &&
    shownWork !== undefined &&
    shownWork !== shownWorkOf(work, step.intent);
  return isStale && progress.activities.length > 0
    ? failure(409, `${staleMessage(work, step)} Nothing was changed.`)
    : { ok: true, ...progress };
}

/** The amount won, or else the total of the latest quote, unless that is withdrawn or has expired. */
export function settledValue(
  { wonCents, latestQuote }: Pick<Work, "wonCents" | "latestQuote">,
  today: string,
): number | null {
  return wonCents ?? quotedCents(latestQuote, today);
}

/** From then on, only staff can change what the lead is for. */
export function isOrderSettled(
  { status, latestQuote }: Pick<Work, "status" | "latestQuote">,
  today: string,
): boolean {
  return isClosed(status) || quotedCents(latestQuote, today) !== null;
}
