import { median as medianOf } from "#app/lib/median.ts";
import { keysOf } from "#app/lib/objects.ts";

/** How often a page is measured on the slow phone. */
export const runs = 15;

export const median = (values: number[]): number => medianOf(values) ?? NaN;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function mapValues<Key extends string, From, To>(
  table: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  return Object.fromEntries(keysOf(table).map((key) => [key, change(table[key], key)])) as Record<
    Key,
    To
  >;
}

/** Takes each measure in turn, round after round, so that a busy moment falls on all alike. Gives the median of each of its figures. */
export async function medianFigures<Name extends string, Figure extends string>(
  rounds: number,
  measures: Record<Name, (round: number) => Promise<Record<Figure, number>>>,
): Promise<Record<Name, Record<Figure, number>>> {
  const results = mapValues(measures, (): Record<Figure, number>[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const name of keysOf(measures)) results[name].push(await measures[name](round));
  }
  return mapValues(results, (taken) =>
    mapValues(taken[0] as Record<Figure, number>, (_, figure) =>
      median(taken.map((run) => run[figure])),
    ),
  );
}

/** The same, for measures that give one figure each. */
export async function medians<Name extends string>(
  rounds: number,
  measures: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const named = mapValues(measures, (measure) => async (round: number) => ({
    value: await measure(round),
  }));
  return mapValues(await medianFigures(rounds, named), ({ value }) => value);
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
