import { getTableColumns, sql } from "drizzle-orm";
import type { DeskLead } from "#domain/staff/desk.ts";
import type { Work } from "#domain/staff/work.ts";
import { leads, type LeadRow } from "./schema.ts";

const assigneeName = sql<string | null>`(select name from people where people.id = assignee_id)`.as(
  "assignee_name",
);

const {
  id,
  data,
  status,
  heldReason,
  version,
  createdAt,
  updatedAt,
  assigneeId,
  callDueAt,
  nextActionAt,
  firstContactAt,
  wonAt,
  wonCents,
  lostReason,
  setAside,
  quoteDueAt,
  latestQuote,
} = leads;

/** The columns that `deskLead` needs. */
export const deskColumns = {
  id,
  data,
  status,
  heldReason,
  version,
  createdAt,
  updatedAt,
  assigneeId,
  assigneeName,
  callDueAt,
  nextActionAt,
  firstContactAt,
  wonAt,
  wonCents,
  lostReason,
  setAside,
  quoteDueAt,
  latestQuote,
};

export const everyColumn = { ...getTableColumns(leads), assigneeName };

export type StoredLead = LeadRow & { assigneeName: string | null };

type WorkColumns = Pick<
  StoredLead,
  Exclude<keyof Work, "assignee"> | "assigneeId" | "assigneeName"
>;

export function workOf(row: WorkColumns): Work {
  const {
    status,
    callDueAt,
    nextActionAt,
    firstContactAt,
    wonAt,
    wonCents,
    lostReason,
    setAside,
    quoteDueAt,
    latestQuote,
  } = row;
  const assignee = row.assigneeId ? { id: row.assigneeId, name: row.assigneeName ?? "" } : null;
  return {
    status,
    assignee,
    callDueAt,
    nextActionAt,
    firstContactAt,
    wonAt,
    wonCents,
    lostReason,
    setAside,
    quoteDueAt,
    latestQuote,
  };
}

export function columnsOf({ assignee, ...work }: Work): WorkColumns {
  return { ...work, assigneeId: assignee?.id ?? null, assigneeName: assignee?.name ?? null };
}

export type DeskRow = Pick<StoredLead, keyof typeof deskColumns>;

export function deskLead(row: DeskRow): DeskLead {
  const { data, heldReason, version } = row;
  return {
    data,
    heldReason,
    version,
    work: workOf(row),
    updatedAt: row.updatedAt ?? row.createdAt,
  };
}
