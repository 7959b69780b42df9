import { invalidInput, type Failure } from "#app/lib/result.ts";
import type { DestinationChange } from "#domain/delivery/destination-schema.ts";
import { leavesHost, type DestinationState } from "#domain/delivery/destination.ts";
import { day } from "#domain/time/durations.ts";
import type { DestinationEdit } from "#worker/db/delivery/destinations.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Invocation } from "#worker/invocation.ts";
import { webhookUrlProblem } from "#worker/relay/url-rule.ts";
import { readSettings } from "#worker/settings.ts";

const secretOverlap = day;
const oldSecretsKept = 4;

export function newSigningSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;
}

/** The old secret goes on signing for a day, so that the receiver can be updated without a gap. */
export function secretEdit({ signingSecret, oldSecrets }: DestinationRow): DestinationEdit {
  return {
    signingSecret: newSigningSecret(),
    oldSecrets: [
      { secret: signingSecret, until: Date.now() + secretOverlap },
      ...oldSecrets.filter(({ until }) => until > Date.now()),
    ].slice(0, oldSecretsKept),
  };
}

export function urlFailure({ env, request }: Invocation, url: string | undefined): Failure | null {
  const { site, siteOrigin } = readSettings(env);
  const problem =
    url &&
    webhookUrlProblem(url, {
      localMode: site.localMode,
      ownOrigins: [siteOrigin, new URL(request.url).origin],
    });
  return problem ? invalidInput({ url: problem }) : null;
}

export function urlEdit(
  { request }: Invocation,
  earlier: string | null,
  url: string | null,
): DestinationEdit {
  return {
    url,
    changedAt: Date.now(),
    savedFromOrigin: new URL(request.url).origin,
    ...(leavesHost(earlier, url) && { authorization: null }),
  };
}

export function stateAfter(
  state: DestinationState,
  { url, paused, unused }: DestinationChange,
): DestinationState {
  if (unused) return "unused";
  if (paused) return "paused";
  // Saving a URL ends every stop but a pause, which staff chose and so must lift themselves.
  if (url !== undefined && state !== "paused") return "on";
  const isLifted = state === "unused" ? unused === false : paused === false;
  return isLifted ? "on" : state;
}

/** A URL is a secret, so the log has only its host. */
export const hostOf = (url: string | null): string => URL.parse(url ?? "")?.host ?? "none";

export function editInWords(stored: DestinationRow, edit: DestinationEdit): string {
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
