import { and, eq, gte, inArray, isNull, lt, or, sql, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import { followUpStatuses, type LeadStatus } from "#domain/staff/desk.ts";
import { nobody, type LeadQuery, type LeadSelection } from "#domain/staff/lead-query.ts";
import { endOfDay, officeInstant } from "#domain/time/office-days.ts";
import { isOneOf } from "#worker/db/database.ts";
import { leads } from "#worker/db/schema.ts";
import { isNotHeld, isWon, leadKeys } from "./keys.ts";
import { matchesSearch } from "./search.ts";

const everyStatus = [...followUpStatuses];

/** Both days count, and either may be blank. */
export function isInRange(column: SQLiteColumn, from: string, to: string): SQL | undefined {
  return and(
    from ? gte(column, officeInstant(from)) : undefined,
    to ? lt(column, endOfDay(to)) : undefined,
  );
}

/** A lead's e-mail address, or `null` if it has none. */
export const emailOf = (reference: string): SQL =>
  sql`(select nullif(${leadKeys.email}, '') from leads where reference = ${reference})`;

/** The lead with this reference, and every other with its e-mail address. */
export const sharesEmailWith = (reference: string): SQL | undefined =>
  or(eq(leadKeys.email, emailOf(reference)), hasReference(reference));

/**
 * With any of these filters, every column of `leads_by_filters` is given its possible values.
 * SQLite then reads at most one page from each combination, however rare the matches are.
 */
function byIndexedFilters({
  status,
  type,
  delivery,
  assignee,
  sameEmailAs,
}: LeadQuery): SQL | undefined {
  const statuses: LeadStatus[] =
    status === "open" ? ["new", "contacted"] : [status ?? everyStatus].flat();
  if (status || type || delivery)
    return and(
      inArray(leads.status, statuses),
      inArray(leadKeys.formType, type ? [type] : keysOf(formTypes)),
      inArray(leads.undelivered, delivery ? [true] : [true, false]),
    );
  // Likewise for `leads_by_assignee`.
  if (assignee) return inArray(leads.status, statuses);
  // All of one person's leads are wanted together, held or not.
  return sameEmailAs ? undefined : isNotHeld;
}

export function matching(query: LeadQuery): SQL | undefined {
  const { assignee, campaign, course, wonFrom, wonTo, won, sameEmailAs, updatedSince } = query;
  const isAssigned =
    assignee === nobody ? isNull(leads.assigneeId) : eq(leads.assigneeId, assignee);
  return and(
    byIndexedFilters(query),
    assignee ? isAssigned : undefined,
    campaign ? eq(leadKeys.campaign, campaign) : undefined,
    course ? eq(leadKeys.course, course) : undefined,
    isInRange(leads.createdAt, query.from, query.to),
    wonFrom || wonTo || won ? isWon : undefined,
    won ? isNull(leads.wonAt) : isInRange(leads.wonAt, wonFrom, wonTo),
    sameEmailAs ? sharesEmailWith(sameEmailAs.toUpperCase()) : undefined,
    updatedSince === null ? undefined : gte(leadKeys.updated, updatedSince),
    matchesSearch(query.q),
  );
}

const isUnchangedSince = (asOf: number): SQL => sql`+${leadKeys.updated} <= ${asOf}`;

/** What a selection asks of a lead besides matching its query. */
export function isPicked({ ticked, asOf }: LeadSelection): SQL | undefined {
  return and(ticked.length > 0 ? hasReferenceAmong(ticked) : undefined, isUnchangedSince(asOf));
}

/** A lead that has changed since `asOf` is spared, and so is a newcomer that has been given a deleted lead's id. */
export const isStillAmong = (ids: number[], asOf: number): SQL | undefined =>
  and(isOneOf(leads.id, ids), isUnchangedSince(asOf));

export const hasReference = (reference: string): SQL => eq(leads.reference, reference);

export const hasReferenceAmong = (references: string[]): SQL =>
  isOneOf(leads.reference, references);

/** Those of these leads that have not changed since `asOf`. */
export const isStillOneOf = (references: string[], asOf: number): SQL | undefined =>
  and(hasReferenceAmong(references), isUnchangedSince(asOf));

export const isAtVersion = (reference: string, version: number): SQL | undefined =>
  and(hasReference(reference), eq(leads.version, version));
