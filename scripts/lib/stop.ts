/** Calls `stop` and exits on Ctrl-C, on SIGTERM, or when the launcher dies. */
export function onStop(stop: () => Promise<unknown>): void {
  let stopping: Promise<unknown> | undefined;
  for (const event of ["SIGINT", "SIGTERM", "disconnect"]) {
    // Miniflare's own handlers would exit with an error code before it had closed.
    process.removeAllListeners(event);
    process.on(event, () => {
      stopping ??= stop().finally(() => process.exit(0));
    });
  }
}
