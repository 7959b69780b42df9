import { median as medianOf } from "#app/lib/median.ts";

export const median = (values: number[]): number => medianOf(values) ?? NaN;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes each measure in turn, round after round, so that a busy moment falls on all alike. */
export async function medians<Name extends string>(
  rounds: number,
  measures: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = (Object.keys(measures) as Name[]).map((name) => ({
    name,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, values } of samples) values.push(await measures[name](round));
  }
  return Object.fromEntries(samples.map(({ name, values }) => [name, median(values)])) as Record<
    Name,
    number
  >;
}

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
export const perSecond = (value: number): string => `${Math.round(value)}/s`;
export const ratio = (value: number): string => `${value.toFixed(2)}x`;

export function judged(figure: string, meetsTarget: boolean): string {
  return meetsTarget ? figure : `${figure} MISSED`;
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const cells = [columns, ...rows.map((row) => columns.map((column) => String(row[column])))];
  const widths = columns.map((_, index) =>
    Math.max(...cells.map((line) => line[index]?.length ?? 0)),
  );
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  console.log(`\n### ${title}\n`);
  for (const line of cells)
    console.log(`| ${line.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join(" | ")} |`);
}
