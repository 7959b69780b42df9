/** The stage that was asked for by name, or all of them. */
export function chosenStages<Stage>(
  stages: Record<string, Stage>,
  only: string | undefined,
): [string, Stage][] {
  const chosen = Object.entries(stages).filter(([name]) => !only || name === only);
  if (chosen.length > 0) return chosen;
  console.error(`There is no stage "${only}". The stages: ${Object.keys(stages).join(", ")}.`);
  return process.exit(1);
}
