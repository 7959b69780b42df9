import type { SubmitEvent } from "react";

/** A form's fields, with the button that was pressed. */
export function submitted({
  currentTarget,
  nativeEvent,
}: SubmitEvent<HTMLFormElement>): Record<string, string> {
  const fields = Object.fromEntries(
    [...new FormData(currentTarget)].map(([name, value]) => [name, String(value)]),
  );
  const { submitter } = nativeEvent;
  return submitter instanceof HTMLButtonElement && submitter.name
    ? { ...fields, [submitter.name]: submitter.value }
    : fields;
}
