import { stringify } from "csv-stringify/sync";
import { leadFields } from "#domain/lead/describe.ts";
import type { ListedLead } from "#domain/staff/desk.ts";
import type { LeadQuery } from "#domain/staff/lead-query.ts";
import { database } from "#worker/db/database.ts";
import { listLeads } from "#worker/db/inbox.ts";
import type { Env } from "#worker/env.ts";
import { logError } from "#worker/log.ts";

const rowsPerQuery = 1000;

const columns: { label: string; read: (lead: ListedLead) => string | null | undefined }[] = [
  { label: "Reference", read: (lead) => lead.reference },
  { label: "Submitted (UTC)", read: (lead) => lead.submittedAt.slice(0, 19).replace("T", " ") },
  { label: "Status", read: (lead) => lead.status },
  ...leadFields,
  { label: "Bot check", read: (lead) => lead.botCheck },
  { label: "Held because", read: (lead) => lead.heldReason },
];

/** A spreadsheet would drop the zero of "07700900123", and round a long number. */
const keptAsText = (value: string): string =>
  /^(0\d+|\d{12,})$/.test(value) ? `'${value}` : value;

function csv(rows: (string | null | undefined)[][], bom = false): Uint8Array {
  const text = stringify(rows, {
    bom,
    escape_formulas: true,
    // Quoted throughout, since some locales split an unquoted field at ";" and run what follows.
    quoted: true,
    record_delimiter: "windows",
    cast: { string: keptAsText },
  });
  return new TextEncoder().encode(text);
}

/** Reads a page only when the last has been sent. A failure breaks the download, never shortens it. */
export async function exportLeads(env: Env, query: LeadQuery): Promise<ReadableStream<Uint8Array>> {
  const db = database(env);
  let page = await listLeads(db, query, rowsPerQuery);
  const rowsOfPage = (): Uint8Array =>
    csv(page.leads.map((lead) => columns.map(({ read }) => read(lead))));

  return new ReadableStream({
    start(stream) {
      stream.enqueue(csv([columns.map(({ label }) => label)], true));
      if (page.leads.length > 0) stream.enqueue(rowsOfPage());
    },
    async pull(stream) {
      if (!page.nextCursor) return stream.close();
      try {
        page = await listLeads(db, { ...query, cursor: Number(page.nextCursor) }, rowsPerQuery);
        stream.enqueue(rowsOfPage());
      } catch (error) {
        logError("export_failed", error);
        stream.error(new Error("The export broke off"));
      }
    },
  });
}
