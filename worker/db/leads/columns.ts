import { getTableColumns, sql } from "drizzle-orm";
import { keysOf, pick } from "#app/lib/objects.ts";
import type { DeskLead, StoredLead } from "#domain/staff/desk.ts";
import { newWork, type Work } from "#domain/staff/work.ts";
import type { Database } from "#worker/db/database.ts";
import { leads, type LeadRow } from "#worker/db/schema.ts";
import { hasReference } from "./filters.ts";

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

export type DeskRow = Pick<LeadRow & { assigneeName: string | null }, keyof typeof deskColumns>;

export function columnsOf({ assignee, ...work }: Partial<Work>): Partial<LeadRow> {
  return { ...work, assigneeId: assignee && assignee.id };
}

export function deskLead(row: DeskRow): DeskLead {
  const assignee = row.assigneeId ? { id: row.assigneeId, name: row.assigneeName ?? "" } : null;
  return {
    ...pick(row, ["data", "heldReason", "isChangeDeclined", "version"]),
    work: { ...pick(row, workNames), assignee },
    updatedAt: row.updatedAt ?? row.createdAt,
  };
}

export const storedLead = (row: LeadRow & DeskRow): StoredLead => ({ ...row, ...deskLead(row) });

export function findLead(db: Database, reference: string): Promise<LeadRow | undefined> {
  return db.select().from(leads).where(hasReference(reference)).get();
}
