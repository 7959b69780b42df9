import { stringify } from "csv-stringify/sync";
import { addedLines, firstLines } from "#domain/lead/describe.ts";
import type { ListedLead } from "#domain/staff/desk.ts";
import { logError } from "#worker/log.ts";

const columns: { label: string; read: (lead: ListedLead) => string | null | undefined }[] = [
  { label: "Reference", read: (lead) => lead.reference },
  { label: "Submitted (UTC)", read: (lead) => lead.submittedAt.slice(0, 19).replace("T", " ") },
  { label: "Status", read: (lead) => lead.status },
  ...firstLines,
  { label: "Bot check", read: (lead) => lead.botCheck },
  { label: "Held because", read: (lead) => lead.heldReason },
  ...addedLines,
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

/** Reads a group only when the last has been sent. A failure breaks the download, never shortens it. */
export async function csvStream(
  groups: AsyncIterator<ListedLead[]>,
): Promise<ReadableStream<Uint8Array>> {
  // Read before the reply starts, so that a database that is down gives a 503.
  let first: IteratorResult<ListedLead[]> | undefined = await groups.next();
  return new ReadableStream({
    start: (stream) => stream.enqueue(csv([columns.map(({ label }) => label)], true)),
    async pull(stream) {
      try {
        const group = first ?? (await groups.next());
        first = undefined;
        if (group.done) return stream.close();
        stream.enqueue(csv(group.value.map((lead) => columns.map(({ read }) => read(lead)))));
      } catch (error) {
        logError("export_failed", error);
        stream.error(new Error("The export broke off"));
      }
    },
  });
}
