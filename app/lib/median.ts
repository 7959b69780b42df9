export function median(values: number[]): number | null {
  const sorted = Float64Array.from(values).sort();
  const [low, high] = [Math.floor, Math.ceil].map(
    (round) => sorted[round((sorted.length - 1) / 2)],
  );
  return low === undefined || high === undefined ? null : (low + high) / 2;
}
