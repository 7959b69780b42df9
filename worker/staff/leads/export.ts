import { stringify } from "csv-stringify/sync";
import { failure, type Result } from "#app/lib/result.ts";
import { plainAmount } from "#domain/input/numbers.ts";
import {
  addedLines,
  firstLines,
  priceChangeLine,
  sourceLine,
  type LeadLine,
} from "#domain/lead/describe.ts";
import { valueOf } from "#domain/lead/lead.ts";
import { stateOn } from "#domain/quotes/quote.ts";
import { exportTooLarge, type DeskLead } from "#domain/staff/desk.ts";
import { isoOf, settledValue, unknownTime } from "#domain/staff/work.ts";
import { officeDay } from "#domain/time/office-days.ts";

const utc = (at: number | null): string | undefined => isoOf(at)?.slice(0, 19).replace("T", " ");

type Column = { label: string; read: (lead: DeskLead) => string | null | undefined };

const ofAnswers = ({ label, read }: LeadLine): Column => ({
  label,
  read: ({ data }) => read(data),
});

/** The first two added fields were released before the columns of staff's work, and stay ahead of them. */
const earlyAdditions = 2;

// Spreadsheets depend on the order of these columns, so new ones go last.
const columns: Column[] = [
  { label: "Reference", read: ({ data }) => data.reference },
  { label: "Submitted (UTC)", read: ({ data }) => utc(Date.parse(data.submittedAt)) },
  { label: "Status", read: ({ work }) => work.status },
  ...firstLines.map(ofAnswers),
  { label: "Bot check", read: ({ data }) => data.botCheck },
  { label: "Held because", read: (lead) => lead.heldReason },
  ...addedLines.slice(0, earlyAdditions).map(ofAnswers),
  ofAnswers(sourceLine),
  { label: "Assigned to", read: ({ work }) => work.assignee?.name },
  { label: "Next action (UTC)", read: ({ work }) => utc(work.nextActionAt) },
  {
    label: "First contact (UTC)",
    read: ({ work }) =>
      work.firstContactAt === unknownTime ? "unknown" : utc(work.firstContactAt),
  },
  {
    label: "Value",
    read: ({ data, work }) => plainAmount(valueOf(data, settledValue(work, officeDay(Date.now())))),
  },
  { label: "Won (UTC)", read: ({ work }) => utc(work.wonAt) },
  { label: "Won amount", read: ({ work }) => plainAmount(work.wonCents) },
  { label: "Lost because", read: ({ work }) => work.lostReason },
  { label: "Updated (UTC)", read: (lead) => utc(lead.updatedAt) },
  ofAnswers(priceChangeLine),
  { label: "Issued quote", read: ({ work }) => work.latestQuote?.number },
  {
    label: "Issued quote's state",
    read: ({ work: { latestQuote } }) => latestQuote && stateOn(officeDay(Date.now()), latestQuote),
  },
  {
    label: "Issued quote's total",
    read: ({ work }) => plainAmount(work.latestQuote?.totalCents ?? null),
  },
  { label: "Purchase order", read: ({ work }) => work.latestQuote?.purchaseOrder },
  ...addedLines.slice(earlyAdditions).map(ofAnswers),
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

// An isolate has 128 MB, and serves visitors meanwhile.
const maxCompressedBytes = 32_000_000;

function passedThrough(
  bytes: BodyInit,
  transform: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  return new Response(new Response(bytes).body?.pipeThrough(transform)).bytes();
}

/**
 * A stream that fails midway can reach the client as a short file that looks whole. So the file is finished
 * before the reply starts, waits compressed in memory, and is sent with its length.
 */
export async function csvFile(
  groups: AsyncIterable<DeskLead[]>,
): Promise<Result<{ csv: ReadableStream<Uint8Array> }>> {
  const header = csv([columns.map(({ label }) => label)], true);
  const parts: Uint8Array[] = [];
  let length = header.length;
  let compressedBytes = 0;
  for await (const leads of groups) {
    const rows = csv(leads.map((lead) => columns.map(({ read }) => read(lead))));
    const part = await passedThrough(rows, new CompressionStream("deflate"));
    parts.push(part);
    length += rows.length;
    compressedBytes += part.length;
    if (compressedBytes > maxCompressedBytes) return failure(413, exportTooLarge);
  }
  const file = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(header),
    async pull(stream) {
      const part = parts.shift();
      if (part) stream.enqueue(await passedThrough(part, new DecompressionStream("deflate")));
      else stream.close();
    },
  });
  return { ok: true, csv: file.pipeThrough(new FixedLengthStream(length)) };
}
