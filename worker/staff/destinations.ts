import type { Changed, Saved, StaffDesk } from "#app/context.ts";
import { failure, type Failure, type FieldErrors } from "#app/lib/result.ts";
import {
  destinationChangeSchema,
  newDestinationSchema,
  type DestinationChange,
} from "#domain/delivery/destination-schema.ts";
import {
  mainWebhookId,
  maxDestinations,
  staffEmailId,
  type Destination,
  type Destinations,
  type DestinationState,
} from "#domain/delivery/destination.ts";
import type { TestSample } from "#domain/delivery/test-samples.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { countCeiling } from "#domain/staff/desk.ts";
import { day } from "#domain/time/durations.ts";
import { readDestinations } from "#worker/db/backlog.ts";
import { database } from "#worker/db/database.ts";
import {
  deleteDestination,
  editDestination,
  findDelivery,
  findDestination,
  insertDestination,
  recentAttempts,
  type DestinationEdit,
} from "#worker/db/destinations.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Invocation } from "#worker/invocation.ts";
import { healthOf } from "#worker/relay/health.ts";
import { senders } from "#worker/relay/outcome.ts";
import { sendTest } from "#worker/relay/test-send.ts";
import { webhookUrlProblem } from "#worker/relay/url-rule.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { readSettings } from "#worker/settings.ts";
const secretOverlap = day;
const oldSecretsKept = 4;

const noSuchDestination = failure(404, "There is no such destination. It may have been removed.");

function newSigningSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;
}

function refuseInput(errors: FieldErrors): Failure {
  return failure(400, Object.values(errors)[0] ?? "That is not valid.", errors);
}

function urlFailure({ env, request }: Invocation, url: string | undefined): Failure | null {
  const { site, siteOrigin } = readSettings(env);
  const problem =
    url &&
    webhookUrlProblem(url, {
      localMode: site.localMode,
      ownOrigins: [siteOrigin, new URL(request.url).origin],
    });
  return problem ? refuseInput({ url: problem }) : null;
}

/** The header was given for one host, and must never be sent to another. */
function urlEdit(
  { request }: Invocation,
  earlier: string | null,
  url: string | null,
): DestinationEdit {
  const isSameHost = url !== null && URL.parse(earlier ?? "")?.host === new URL(url).host;
  return {
    url,
    changedAt: Date.now(),
    savedFromOrigin: new URL(request.url).origin,
    ...(!isSameHost && { authorization: null }),
  };
}

function stateAfter(
  state: DestinationState,
  { url, paused, unused }: DestinationChange,
): DestinationState {
  if (unused) return "unused";
  if (paused) return "paused";
  const isResumed =
    state === "paused"
      ? paused === false
      : url !== undefined || (state === "gone" ? paused : unused) === false;
  return isResumed ? "on" : state;
}

export async function listDestinations({ env }: Invocation): Promise<Destinations> {
  const db = database(env);
  const standings = await readDestinations(db, countCeiling);
  const recent = await recentAttempts(
    db,
    standings.map(({ id }) => id),
  );
  const [email, ...destinations] = standings.map((standing, index): Destination => {
    const { id, name, kind, events, signingSecret, authorization, state, changedAt, undelivered } =
      standing;
    return {
      id,
      name,
      kind,
      events,
      signingSecret,
      undelivered,
      url: senders[kind].addressOf(env, standing) ?? "",
      health: healthOf(env, standing),
      hasAuthorization: authorization !== null,
      paused: state === "paused" || state === "gone",
      changedAt: changedAt ? new Date(changedAt).toISOString() : null,
      recent: recent[index] ?? [],
    };
  });
  if (!email) throw new Error("The e-mail destination is missing");
  return { destinations, email };
}

async function saved(invocation: Invocation, id: number): Saved {
  const destination = (await listDestinations(invocation)).destinations.find(
    (each) => each.id === id,
  );
  return destination ? { ok: true, destination } : noSuchDestination;
}

/** `edit` is given the webhook as it is stored. */
async function editWebhook(
  invocation: Invocation,
  id: number,
  edit: (stored: DestinationRow) => DestinationEdit,
): Saved {
  const db = database(invocation.env);
  const stored = await findDestination(db, id);
  if (stored?.kind !== "webhook") return noSuchDestination;
  const changes = edit(stored);
  const isResumed = changes.state === "on" && stored.state !== "on";
  const restarts =
    isResumed || ["url", "authorization", "signingSecret"].some((key) => key in changes);
  await editDestination(db, id, changes, restarts);
  if (restarts) wakeRelaysSoon(invocation, [{ destinationId: id }]);
  return saved(invocation, id);
}

export async function addDestination(
  invocation: Invocation,
  input: Record<string, unknown>,
): Saved {
  const { data, error } = newDestinationSchema.safeParse(input);
  if (error) return refuseInput(fieldErrors(error));
  const refused = urlFailure(invocation, data.url);
  if (refused) return refused;
  const db = database(invocation.env);
  const id = await insertDestination(db, {
    ...urlEdit(invocation, null, data.url),
    ...data,
    kind: "webhook",
    state: "on",
    signingSecret: newSigningSecret(),
  });
  if (id !== undefined) return saved(invocation, id);
  const isFull = (await listDestinations(invocation)).destinations.length >= maxDestinations;
  return failure(
    409,
    isFull
      ? `There can be ${maxDestinations} destinations at most. Remove one first.`
      : "That destination has been added already.",
  );
}

export async function changeDestination(
  invocation: Invocation,
  id: number,
  input: Record<string, unknown>,
): Saved {
  const { data, error } = destinationChangeSchema(input).safeParse(input);
  if (error) return refuseInput(fieldErrors(error));
  const { paused: _, unused, url, ...rest } = data;
  if (unused && id !== mainWebhookId)
    return failure(400, "Only the main webhook can be unused. Remove any other.");
  return (
    urlFailure(invocation, url) ??
    editWebhook(invocation, id, (stored) => ({
      ...(url !== undefined && urlEdit(invocation, stored.url, url)),
      ...(unused && urlEdit(invocation, stored.url, null)),
      ...rest,
      state: stateAfter(stored.state, data),
    }))
  );
}

export function turnWebhookOff(invocation: Invocation): Saved {
  return editWebhook(invocation, mainWebhookId, ({ url, state }) => ({
    ...urlEdit(invocation, url, null),
    state: state === "unused" ? state : "on",
  }));
}

export function replaceSigningSecret(invocation: Invocation, id: number): Saved {
  return editWebhook(invocation, id, ({ signingSecret: secret, oldSecrets }) => ({
    signingSecret: newSigningSecret(),
    oldSecrets: [
      { secret, until: Date.now() + secretOverlap },
      ...oldSecrets.filter(({ until }) => until > Date.now()),
    ].slice(0, oldSecretsKept),
  }));
}

export async function removeDestination({ env }: Invocation, id: number): Changed {
  if (id === mainWebhookId)
    return failure(
      409,
      "The main webhook cannot be removed. Turn it off, or say that you use none.",
    );
  const changed = id === staffEmailId ? 0 : await deleteDestination(database(env), id);
  return changed > 0 ? { ok: true, changed } : noSuchDestination;
}

export async function testDestination(
  { env, request }: Invocation,
  id: number,
  sample: TestSample,
): ReturnType<StaffDesk["sendTest"]> {
  const destination = await findDestination(database(env), id);
  return destination
    ? sendTest(env, { ...destination, savedFromOrigin: new URL(request.url).origin }, sample)
    : noSuchDestination;
}

export async function bodySent(
  { env }: Invocation,
  deliveryId: number,
): ReturnType<StaffDesk["bodyOf"]> {
  const found = await findDelivery(database(env), deliveryId);
  if (!found) return failure(404, "That delivery no longer exists.");
  const { destinations: destination, outbox: delivery } = found;
  return { ok: true, body: senders[destination.kind].wordingOf(env, destination, delivery.body) };
}
