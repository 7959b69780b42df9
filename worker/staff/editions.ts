import { decodeBase64 } from "hono/utils/encode";
import type { EditionsDesk } from "#app/context.ts";
import { keysOf } from "#app/lib/objects.ts";
import { failure, invalidInput, type Result } from "#app/lib/result.ts";
import { hoursOf, type StoredEdition } from "#domain/edition/business.ts";
import {
  entriesFrom,
  valuesOf,
  type Entry,
  type StartingDetails,
  type Values,
} from "#domain/edition/entries.ts";
import { maxLogoBytes } from "#domain/edition/kinds.ts";
import {
  changesBetween,
  chargesFor,
  problemsWith,
  readValues,
  warningsFor,
  type EditionReview,
  type Proposal,
  type ValueChange,
} from "#domain/edition/review.ts";
import { leadHeadline } from "#domain/lead/describe.ts";
import type { Actor } from "#domain/staff/access.ts";
import { isOpenAt } from "#domain/time/business-hours.ts";
import { database } from "#worker/db/database.ts";
import { findChanges, insertEdition, insertLogo, listEditions } from "#worker/db/editions.ts";
import { readLatestEdition } from "#worker/db/latest-edition.ts";
import { readComingCalls } from "#worker/db/leads/calls.ts";
import { rereadEdition } from "#worker/edition/cache.ts";
import { listingOf } from "#worker/edition/listing.ts";
import type { Invocation } from "#worker/invocation.ts";
import { logError } from "#worker/log.ts";
import { officeDate } from "#worker/pages/office-date.ts";
import { hashOf } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";

const editionsPerPage = 20;
const noSuchEdition = failure(404, "There is no such edition. Reload the page.");

/** How each format's files begin, in base 64. SVG is left out because it can hold a script. */
const pictureTypes = {
  "image/png": /^iVBORw0KGgo/,
  "image/jpeg": /^\/9j\//,
  "image/webp": /^UklGR.{6}XRUJQ/,
};

function summaryOfChanges(changes: ValueChange[]): string {
  const named = changes
    .slice(0, 3)
    .map(({ key, label, from, to }) => (key === "logo" ? label : `${label} (${from} to ${to})`));
  return (
    named.join("; ").slice(0, 500) + (changes.length > 3 ? `; and ${changes.length - 3} more` : "")
  );
}

export function editionsDesk(invocation: Invocation, actor: Actor): EditionsDesk {
  const { env } = invocation;
  const db = database(env);
  const { site } = readSettings(env);
  const detailsOf = (stored: StoredEdition): StartingDetails => ({
    name: site.name,
    phone: site.phone,
    email: site.email,
    rows: listingOf(stored).catalogue.rows,
  });
  const entriesOf = (stored: StoredEdition): Entry[] => entriesFrom(detailsOf(stored));

  async function valuesAt(id: number): Promise<Values | undefined> {
    const changes = await findChanges(db, id);
    return changes && valuesOf(entriesOf({ id, changes }), changes);
  }

  async function callsClosedBy(now: Values, next: Values): Promise<EditionReview["calls"]> {
    const [before, after] = [hoursOf(now, officeDate()), hoursOf(next, officeDate())];
    return (await readComingCalls(db)).flatMap(({ data, work: { callDueAt: at } }) =>
      at && isOpenAt(before, at) && !isOpenAt(after, at)
        ? { reference: data.reference, who: leadHeadline(data).who, at }
        : [],
    );
  }

  /** Lays the owner's own changes over the edition in force, so that another owner's changes are kept. */
  async function merge({
    base,
    typed,
    restore,
  }: Proposal): Promise<
    Result<{ review: EditionReview; entries: Entry[]; now: Values; next: Values }>
  > {
    const [latest, before, restored] = await Promise.all([
      readLatestEdition(env),
      valuesAt(base),
      valuesAt(restore ?? 0),
    ]);
    if (!before || !restored) return noSuchEdition;
    const details = detailsOf(latest);
    const entries = entriesFrom(details);
    const read =
      restore === undefined ? readValues(entries, typed) : { ok: true as const, values: restored };
    if (!read.ok) return read;
    const now = valuesOf(entries, latest.changes);
    const next = {
      ...now,
      ...Object.fromEntries(
        Object.entries(read.values).filter(([key, value]) => value !== before[key]),
      ),
    };
    const problems = problemsWith(next);
    if (keysOf(problems).length > 0) return invalidInput(problems);
    const changes = changesBetween(entries, now, next).map((change) => ({
      ...change,
      isContested: now[change.key] !== before[change.key],
    }));
    const changed = changes.map(({ key }) => key);
    const review = {
      against: latest.id,
      changes,
      warnings: warningsFor(details.rows, changed, next, officeDate()),
      calls: await callsClosedBy(now, next),
      charges: chargesFor(details.rows, changed, next, site.buyButtons),
    };
    return { ok: true, review, entries, now, next };
  }

  const publish: EditionsDesk["publishEdition"] = async (proposal, against, confirmed) => {
    const [merged, reviewed] = await Promise.all([merge(proposal), valuesAt(against)]);
    if (!merged.ok) return merged;
    const { review, entries, now, next } = merged;
    if (review.changes.length === 0) return { ok: true, id: review.against };
    if (review.changes.some(({ key }) => reviewed?.[key] !== now[key]))
      return failure(
        409,
        "Another owner has just changed some of the same values. Nothing was published: look them over again.",
      );
    if (review.charges.some((charge) => !confirmed.includes(charge)))
      return failure(400, "Confirm each charge before you publish.");

    const id = review.against + 1;
    const starting = valuesOf(entries, {});
    const changes = Object.fromEntries(
      Object.entries(next).filter(([key, value]) => value !== starting[key]),
    );
    const how = proposal.restore === undefined ? "" : `, restoring edition ${proposal.restore}`;
    const entry = {
      by: actor.name,
      text: `Published edition ${id}${how}: ${summaryOfChanges(review.changes)}`,
    };
    if (!(await insertEdition(db, { id, at: Date.now(), by: actor.name, changes }, entry)))
      return publish(proposal, against, confirmed);
    // It is published whether or not this isolate hears of it at once.
    await rereadEdition(invocation).catch((error: unknown) => logError("edition_not_read", error));
    return { ok: true, id };
  };

  return {
    async edition() {
      const latest = await readLatestEdition(env);
      return { ok: true, ...latest, details: detailsOf(latest) };
    },

    async reviewEdition(proposal) {
      const merged = await merge(proposal);
      return merged.ok ? { ok: true, review: merged.review } : merged;
    },

    publishEdition: publish,

    async editionHistory(cursor) {
      const [rows, latest] = await Promise.all([
        listEditions(db, editionsPerPage + 1, cursor),
        readLatestEdition(env),
      ]);
      const entries = entriesOf(latest);
      const valuesIn = (index: number): Values => valuesOf(entries, rows[index]?.changes ?? {});
      const editions = rows.slice(0, editionsPerPage).map(({ id, at, by }, index) => ({
        id,
        at,
        by,
        changes: changesBetween(entries, valuesIn(index + 1), valuesIn(index)),
      }));
      return {
        ok: true,
        editions,
        currentId: latest.id,
        nextCursor: rows.length > editionsPerPage ? (editions.at(-1)?.id ?? null) : null,
      };
    },

    async addLogo(base64) {
      const isBase64 =
        typeof base64 === "string" &&
        /^[A-Za-z\d+/]+={0,2}$/.test(base64) &&
        base64.length % 4 === 0;
      const type = isBase64 && keysOf(pictureTypes).find((each) => pictureTypes[each].test(base64));
      if (!type) return failure(400, "Choose a PNG, JPEG or WebP picture.");
      if (decodeBase64(base64).length > maxLogoBytes)
        return failure(413, "The logo must be 40 KB or less.");
      const hash = (await hashOf(base64)).slice(0, 32);
      await insertLogo(db, { hash, type, base64 });
      return { ok: true, hash };
    },
  };
}
