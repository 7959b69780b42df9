import type { ReactNode, SubmitEvent } from "react";
import { DestinationFields, enteredIn } from "./fields.tsx";
import { ChangeButton, useChange } from "./use-change.tsx";

export function AddDestination(): ReactNode {
  const change = useChange("new destination");
  async function add(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(await change.send("POST", "/api/destinations", enteredIn(form)))) return;
    form.reset();
    form.closest("details")?.removeAttribute("open");
  }
  return (
    <div>
      <details>
        <summary className="button button-small list-none bg-white">Add a Destination</summary>
        <form
          aria-label="New destination"
          onSubmit={add}
          noValidate
          className="card mt-3 max-w-xl rounded-xl p-4 sm:p-5"
        >
          <DestinationFields />
          <ChangeButton change={change} type="submit" className="button-solid mt-4">
            Add
          </ChangeButton>
        </form>
      </details>
      {change.notice}
    </div>
  );
}
