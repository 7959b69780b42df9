import type { DestinationsDesk, Saved } from "#app/context.ts";
import { failure, invalidInput, type Failure } from "#app/lib/result.ts";
import {
  destinationChangeRules,
  newDestinationSchema,
  type DestinationChange,
} from "#domain/delivery/destination-schema.ts";
import {
  mainWebhookId,
  maxDestinations,
  type Destination,
  type Destinations,
  type DestinationState,
} from "#domain/delivery/destination.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { onlyGiven } from "#domain/input/staff-rules.ts";
import type { Actor } from "#domain/staff/access.ts";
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
import type { LogEntry } from "#worker/db/staff-log.ts";
import { freshEdition } from "#worker/edition/fresh-edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { healthOf } from "#worker/relay/health.ts";
import { senderOf } from "#worker/relay/outcome.ts";
import { sendTest } from "#worker/relay/test-send.ts";
import { webhookUrlProblem } from "#worker/relay/url-rule.ts";
import { ensureVisitorEmail } from "#worker/relay/visitor-destination.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import { readSettings } from "#worker/settings.ts";
import { visitorEmailDesk } from "./visitor-email.ts";
const secretOverlap = day;
const oldSecretsKept = 4;

const noSuchDestination = failure(404, "There is no such destination. It may have been removed.");

function newSigningSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;
}

function urlFailure({ env, request }: Invocation, url: string | undefined): Failure | null {
  const { site, siteOrigin } = readSettings(env);
  const problem =
    url &&
    webhookUrlProblem(url, {
      localMode: site.localMode,
      ownOrigins: [siteOrigin, new URL(request.url).origin],
    });
  return problem ? invalidInput({ url: problem }) : null;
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

async function listDestinations({ env }: Invocation): Promise<Destinations> {
  const db = database(env);
  await ensureVisitorEmail(env);
  const standings = await readDestinations(db, countCeiling);
  const recent = await recentAttempts(
    db,
    standings.map(({ id }) => id),
  );
  const [visitorEmail, email, ...destinations] = standings.map((standing, index): Destination => {
    const { id, name, kind, events, signingSecret, authorization, state, changedAt, undelivered } =
      standing;
    return {
      id,
      name,
      kind,
      events,
      signingSecret,
      undelivered,
      url: senderOf(standing).addressOf(env, standing) ?? "",
      health: healthOf(env, standing),
      hasAuthorization: authorization !== null,
      paused: state === "paused" || state === "gone",
      changedAt: changedAt ? new Date(changedAt).toISOString() : null,
      recent: recent[index] ?? [],
    };
  });
  if (!email || !visitorEmail) throw new Error("An e-mail destination is missing");
  // Its secret is the code of a test, which must come by e-mail.
  return { destinations, email, visitorEmail: { ...visitorEmail, signingSecret: "" } };
}

/** A URL is a secret, so the log has only its host. */
const hostOf = (url: string | null): string => URL.parse(url ?? "")?.host ?? "none";

function editInWords(stored: DestinationRow, edit: DestinationEdit): string {
  const {
    name = stored.name,
    events = stored.events,
    state = stored.state,
    authorization = stored.authorization,
  } = edit;
  const changes = [
    name !== stored.name && `renamed “${name}”`,
    edit.url !== undefined && `URL at ${hostOf(edit.url)}`,
    String(events) !== String(stored.events) && `events ${events.join(", ")}`,
    state !== stored.state && `now ${state}`,
    authorization !== stored.authorization && `header ${authorization ? "set" : "cleared"}`,
    edit.signingSecret && "secret replaced",
  ];
  return `Saved the destination “${stored.name}”: ${changes.filter(Boolean).join("; ") || "no change"}`;
}

export function destinationsDesk(invocation: Invocation, actor: Actor): DestinationsDesk {
  const { env, request } = invocation;
  const db = database(env);
  const entry = (text: string): LogEntry => ({ by: actor.name, text });

  async function saved(id: number): Saved {
    const destination = (await listDestinations(invocation)).destinations.find(
      (each) => each.id === id,
    );
    return destination ? { ok: true, destination } : noSuchDestination;
  }

  /** `edit` is given the webhook as it is stored. */
  async function editWebhook(id: number, edit: (stored: DestinationRow) => DestinationEdit): Saved {
    const stored = await findDestination(db, id);
    if (stored?.kind !== "webhook") return noSuchDestination;
    const changes = edit(stored);
    const isResumed = changes.state === "on" && stored.state !== "on";
    const restarts =
      isResumed || ["url", "authorization", "signingSecret"].some((key) => key in changes);
    await editDestination(db, id, changes, restarts, entry(editInWords(stored, changes)));
    if (restarts) wakeRelaysSoon(invocation, [{ destinationId: id }]);
    return saved(id);
  }

  return {
    ...visitorEmailDesk(invocation, actor),
    destinations: async () => ({ ok: true, ...(await listDestinations(invocation)) }),

    async addDestination(input) {
      const { data, error } = newDestinationSchema.safeParse(input);
      if (error) return invalidInput(fieldErrors(error));
      const refused = urlFailure(invocation, data.url);
      if (refused) return refused;
      const id = await insertDestination(
        db,
        {
          ...urlEdit(invocation, null, data.url),
          ...data,
          kind: "webhook",
          state: "on",
          signingSecret: newSigningSecret(),
        },
        entry(`Added the destination “${data.name}”, at ${hostOf(data.url)}`),
      );
      if (id !== undefined) return saved(id);
      const isFull = (await listDestinations(invocation)).destinations.length >= maxDestinations;
      return failure(
        409,
        isFull
          ? `There can be ${maxDestinations} destinations at most. Remove one first.`
          : "That destination has been added already.",
      );
    },

    async changeDestination(id, input) {
      const { data, error } = onlyGiven(destinationChangeRules, input).safeParse(input);
      if (error) return invalidInput(fieldErrors(error));
      const { paused: _, unused, url, ...rest } = data;
      if (unused && id !== mainWebhookId)
        return failure(400, "Only the main webhook can be unused. Remove any other.");
      return (
        urlFailure(invocation, url) ??
        editWebhook(id, (stored) => ({
          ...(url !== undefined && urlEdit(invocation, stored.url, url)),
          ...(unused && urlEdit(invocation, stored.url, null)),
          ...rest,
          state: stateAfter(stored.state, data),
        }))
      );
    },

    turnWebhookOff: () =>
      editWebhook(mainWebhookId, ({ url, state }) => ({
        ...urlEdit(invocation, url, null),
        state: state === "unused" ? state : "on",
      })),

    replaceSigningSecret: (id) =>
      editWebhook(id, ({ signingSecret: secret, oldSecrets }) => ({
        signingSecret: newSigningSecret(),
        oldSecrets: [
          { secret, until: Date.now() + secretOverlap },
          ...oldSecrets.filter(({ until }) => until > Date.now()),
        ].slice(0, oldSecretsKept),
      })),

    async removeDestination(id) {
      if (id === mainWebhookId)
        return failure(
          409,
          "The main webhook cannot be removed. Turn it off, or say that you use none.",
        );
      const stored = await findDestination(db, id);
      if (stored?.kind !== "webhook") return noSuchDestination;
      await deleteDestination(db, id, entry(`Removed the destination “${stored.name}”`));
      return { ok: true };
    },

    async sendTest(id, sample) {
      const destination = await findDestination(db, id);
      return destination
        ? sendTest(
            env,
            (await freshEdition(invocation)).prices,
            { ...destination, savedFromOrigin: new URL(request.url).origin },
            sample,
          )
        : noSuchDestination;
    },

    async bodyOf(deliveryId) {
      const found = await findDelivery(db, deliveryId);
      if (!found) return failure(404, "That delivery no longer exists.");
      const { destinations: destination, outbox: delivery } = found;
      return {
        ok: true,
        body: senderOf(destination).wordingOf(env, destination, delivery.body),
      };
    },
  };
}
