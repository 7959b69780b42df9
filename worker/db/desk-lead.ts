import { getTableColumns, sql } from "drizzle-orm";
import { keysOf } from "#app/lib/objects.ts";
import { pick } from "#app/lib/pick.ts";
import type { DeskLead } from "#domain/staff/desk.ts";
import { newWork, type Work } from "#domain/staff/work.ts";
import type { Database } from "./database.ts";
import { hasReference } from "./lead-filters.ts";
import { leads, type LeadRow } from "./schema.ts";

const assigneeName = sql<string | null>`(select name from people where people.id = assignee_id)`.as(
  "assignee_name",
);

/** Each part of a lead's work is a column of the same name, but for the assignee. */
const workNames = keysOf(newWork).filter((name) => name !== "assignee");

/** The columns that `deskLead` needs. */
export const deskColumns = {
  ...pick(leads, [
    "id",
    "data",
    "heldReason",
    "isChangeDeclined",
    "version",
    "createdAt",
    "updatedAt",
    "assigneeId",
    ...workNames,
  ]),
  assigneeName,
};

export const everyColumn = { ...getTableColumns(leads), assigneeName };

export type StoredLead = LeadRow & { assigneeName: string | null };

type WorkColumns = Pick<
  StoredLead,
  Exclude<keyof Work, "assignee"> | "assigneeId" | "assigneeName"
>;

export function workOf(row: WorkColumns): Work {
  const assignee = row.assigneeId ? { id: row.assigneeId, name: row.assigneeName ?? "" } : null;
  return { ...pick(row, workNames), assignee };
}

export function columnsOf({ assignee, ...work }: Work): WorkColumns {
  return { ...work, assigneeId: assignee?.id ?? null, assigneeName: assignee?.name ?? null };
}

export type DeskRow = Pick<StoredLead, keyof typeof deskColumns>;

export function deskLead(row: DeskRow): DeskLead {
  const { data, heldReason, isChangeDeclined, version } = row;
  return {
    data,
    heldReason,
    isChangeDeclined,
    version,
    work: workOf(row),
    updatedAt: row.updatedAt ?? row.createdAt,
  };
}

export function findLead(db: Database, reference: string): Promise<StoredLead | undefined> {
  return db.select(everyColumn).from(leads).where(hasReference(reference)).get();
}
