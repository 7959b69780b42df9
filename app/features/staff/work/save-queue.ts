import { useSyncExternalStore } from "react";
import { useActor } from "#app/features/staff/use-actor.ts";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { authorHeader } from "#domain/staff/access.ts";
import type { WorkState } from "#domain/staff/desk.ts";
import type { Colleague } from "#domain/staff/team.ts";
import type { Progress, Work } from "#domain/staff/work.ts";
import { second } from "#domain/time/durations.ts";

/** One action on a lead, from the tap until staff have seen what became of it. */
export type Job = {
  id: string;
  reference: string;
  who: string;
  /** The form, as it is sent. */
  fields: Record<string, string>;
  /** What it does, in words. */
  label: string;
  /** The lead as it was shown before the tap, and as it is shown after. */
  before: Work;
  after: Progress;
  at: number;
  state: "saving" | "saved" | "refused";
  /** Once saved, the lead as the server has it. */
  saved?: WorkState & { changed: number };
  refusal?: string;
  serverErrors?: number;
  isDismissed?: boolean;
};

export type Queue = { jobs: Job[]; waitsFor: "connection" | "session" | null };

const retryWait = 3 * second;
const maxServerErrors = 10;
const savedKept = 200;
const empty: Queue = { jobs: [], waitsFor: null };

// Jobs are sent one at a time, in order, whatever page is open. Those not yet saved are kept in the tab
// under their person's id, so they outlive a reload or a sign-in, and are never sent as someone else's.
let queue = empty;
let owner: Colleague | undefined;
let isSending = false;
const listeners = new Set<() => void>();

const storageKey = "unsaved-actions";
const storedJobs = (): Record<string, Job[] | undefined> => Object(recall(storageKey));

/** A tab may still have jobs from release 1.3.0, which kept their activities under another name. */
function upgraded({ after, ...job }: Job): Job {
  return { ...job, after: { ...after, activities: Object(after).happenings ?? after.activities } };
}

const nextJob = (): Job | undefined => queue.jobs.find(({ state }) => state === "saving");
const askBeforeLeaving = (event: Event): void => event.preventDefault();

function update(changes: Partial<Queue>): void {
  queue = { ...queue, ...changes };
  const unsaved = queue.jobs.filter(({ state, isDismissed }) => state !== "saved" && !isDismissed);
  if (owner) remember(storageKey, { ...storedJobs(), [owner.id]: unsaved });
  if (nextJob()) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
  for (const listener of listeners) listener();
}

function amend(id: string, changes: Partial<Job>): void {
  update({ jobs: queue.jobs.map((job) => (job.id === id ? { ...job, ...changes } : job)) });
}

async function send(
  { id, reference, fields, at, serverErrors = 0 }: Job,
  author: Colleague,
): Promise<Queue["waitsFor"]> {
  try {
    const body = { ...fields, actionId: id, waited: Date.now() - at };
    const headers = { [authorHeader]: author.id };
    amend(id, {
      state: "saved",
      saved: await requestJson(`/api/desk/leads/${reference}`, { method: "POST", body, headers }),
    });
    return null;
  } catch (error) {
    if (!(error instanceof HttpError)) return "connection";
    if (error.status === 401) return "session";
    // One action that the server keeps failing on must not hold up the rest for ever.
    if (error.status >= 500 || error.status === 429) {
      amend(id, { serverErrors: serverErrors + 1 });
      if (serverErrors < maxServerErrors) return "connection";
    }
    amend(id, { state: "refused", refusal: error.refusal.message ?? error.summary });
    return null;
  }
}

async function sendAll(): Promise<void> {
  if (isSending) return;
  isSending = true;
  for (
    let job = nextJob();
    job && owner;
    job = queue.waitsFor === "session" ? undefined : nextJob()
  ) {
    const author = owner;
    const waitsFor = await send(job, author);
    // The desk may have opened for someone else meanwhile, whose jobs need not wait.
    if (owner.id === author.id) update({ waitsFor });
    if (queue.waitsFor === "connection")
      await new Promise((resolve) => setTimeout(resolve, retryWait));
  }
  isSending = false;
}

/** Call it whenever the desk opens for someone. */
export function resumeQueue(person: Colleague): void {
  const jobs = owner?.id === person.id ? queue.jobs : (storedJobs()[person.id] ?? []).map(upgraded);
  owner = person;
  update({ jobs, waitsFor: null });
  void sendAll();
}

export function enqueue(job: Omit<Job, "id" | "at" | "state">): void {
  const kept = queue.jobs.filter(
    ({ state }, index) => state !== "saved" || index > queue.jobs.length - savedKept,
  );
  update({ jobs: [...kept, { ...job, id: crypto.randomUUID(), at: Date.now(), state: "saving" }] });
  void sendAll();
}

export function retryJob(id: string): void {
  amend(id, { state: "saving", serverErrors: 0 });
  void sendAll();
}

export const dismissJob = (id: string): void => amend(id, { isDismissed: true });

/** The name of whoever has an action that is not saved yet. */
export const whoseActionWaits = (): string | undefined => nextJob() && owner?.name;

export const hasUnsavedJobs = (personId: string): boolean =>
  Boolean(storedJobs()[personId]?.length);

/** Everyone's, in this tab. */
export const countUnsavedJobs = (): number => Object.values(storedJobs()).flat().length;

export const forgetQueue = (): void => update(empty);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useQueue(): Queue {
  const { id } = useActor();
  return useSyncExternalStore(
    subscribe,
    () => (owner?.id === id ? queue : empty),
    () => empty,
  );
}

/** A lead's work as it will be once the queue has been saved, and the lead's jobs. */
export function useWork(reference: string, loaded: WorkState): { work: Work; jobs: Job[] } {
  const jobs = useQueue().jobs.filter(
    (job) => job.reference === reference && job.state !== "refused",
  );
  const last = jobs.at(-1);
  if (last && !last.saved) return { work: last.after.work, jobs };
  return {
    work: last?.saved && last.saved.version > loaded.version ? last.saved.work : loaded.work,
    jobs,
  };
}

/** A notice of success belongs to the page that it was shown on. */
export function dismissSavedJobs(): void {
  update({ jobs: queue.jobs.map((job) => (job.saved ? { ...job, isDismissed: true } : job)) });
}
