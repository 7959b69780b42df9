/** Calls `work` with 0 to `count - 1`, this many at a time. */
export async function concurrently(
  count: number,
  atATime: number,
  work: (number: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  async function lane(): Promise<void> {
    while (next < count) await work(next++);
  }
  await Promise.all(Array.from({ length: atATime }, lane));
}
