import type { DestinationsDesk, DestinationResult } from "#app/context.ts";
import { failure, invalidInput } from "#app/lib/result.ts";
import {
  destinationChangeRules,
  newDestinationSchema,
} from "#domain/delivery/destination-schema.ts";
import { mainWebhookId, maxDestinations } from "#domain/delivery/destination.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { onlyGiven } from "#domain/input/staff-rules.ts";
import type { Actor } from "#domain/staff/access.ts";
import { database } from "#worker/db/database.ts";
import {
  deleteDestination,
  editDestination,
  findDelivery,
  findDestination,
  findWebhook,
  insertDestination,
  type DestinationEdit,
} from "#worker/db/delivery/destinations.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { LogEntry } from "#worker/db/team/staff-log.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { senderOf } from "#worker/relay/senders.ts";
import { sendTest } from "#worker/relay/test-send.ts";
import { wakeRelaysSoon } from "#worker/relay/wake.ts";
import {
  editInWords,
  hostOf,
  newSigningSecret,
  secretEdit,
  stateAfter,
  urlEdit,
  urlFailure,
} from "./edits.ts";
import { listDestinations } from "./list.ts";
import { visitorEmailDesk } from "./visitor-email.ts";

const noSuchDestination = failure(404, "There is no such destination. It may have been removed.");

export function destinationsDesk(invocation: Invocation, actor: Actor): DestinationsDesk {
  const { env, request } = invocation;
  const db = database(env);
  const entry = (text: string): LogEntry => ({ by: actor.name, text });

  async function saved(id: number): Promise<DestinationResult> {
    const destination = (await listDestinations(env)).destinations.find((each) => each.id === id);
    return destination ? { ok: true, destination } : noSuchDestination;
  }

  /** `edit` is given the webhook as it is stored. */
  async function editWebhook(
    id: number,
    edit: (stored: DestinationRow) => DestinationEdit,
  ): Promise<DestinationResult> {
    const stored = await findWebhook(db, id);
    if (!stored) return noSuchDestination;
    const changes = edit(stored);
    const isResumed = changes.state === "on" && stored.state !== "on";
    const restarts =
      isResumed || ["url", "authorization", "signingSecret"].some((key) => key in changes);
    await editDestination(db, id, changes, restarts, entry(editInWords(stored, changes)));
    if (restarts) wakeRelaysSoon(invocation, [{ destinationId: id }]);
    const erasedHeader = stored.authorization !== null && changes.authorization === null;
    return { ...(await saved(id)), ...(erasedHeader && { erasedHeader }) };
  }

  return {
    ...visitorEmailDesk(invocation, actor),
    destinations: async () => ({ ok: true, ...(await listDestinations(env)) }),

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
      const isFull = (await listDestinations(env)).destinations.length >= maxDestinations;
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

    replaceSigningSecret: (id) => editWebhook(id, secretEdit),

    async removeDestination(id) {
      if (id === mainWebhookId)
        return failure(
          409,
          "The main webhook cannot be removed. Turn it off, or say that you use none.",
        );
      const stored = await findWebhook(db, id);
      if (!stored) return noSuchDestination;
      await deleteDestination(db, id, entry(`Removed the destination “${stored.name}”`));
      return { ok: true };
    },

    async sendTest(id, sample) {
      const destination = await findDestination(db, id);
      return destination
        ? sendTest(
            env,
            (await freshEdition(invocation)).catalogue,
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
