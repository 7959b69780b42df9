import type { ComponentProps, ReactNode, SubmitEvent } from "react";
import { Confirm } from "#app/features/staff/parts.tsx";
import { TextBox } from "#app/features/staff/text-box.tsx";
import {
  emptyWebhookUrlMessage,
  mainWebhookId,
  type Destination,
} from "#domain/delivery/destination.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { DestinationFields, enteredIn } from "./fields.tsx";
import { useChange, type Change } from "./use-change.tsx";

type Props = { destination: Destination; change: Change };

export const pathOf = ({ id }: Destination): string => `/api/destinations/${id}`;

export function ChangeButton({
  change,
  className = "",
  ...button
}: { change: Change } & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      disabled={change.disabled}
      className={`button button-small ${className}`}
      {...button}
    />
  );
}

export function MainUrlForm({ destination, change }: Props): ReactNode {
  const { url, changedAt, health } = destination;
  function save(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("url")).trim();
    if (typed) void change.send("POST", "/api/webhook-url", { url: typed });
    else change.refuse(emptyWebhookUrlMessage);
  }
  return (
    <form onSubmit={save} noValidate>
      <TextBox
        key={url}
        id="url"
        name="url"
        type="url"
        label="Webhook URL"
        hint="From Zapier, Make, Slack, Google Apps Script or your own server."
        defaultValue={url}
        placeholder="https://"
      />
      <div className="mt-3 flex flex-wrap gap-2">
        <ChangeButton change={change} type="submit" className="button-main">
          Update Webhook URL
        </ChangeButton>
        {url && (
          <ChangeButton change={change} onClick={() => change.send("DELETE", "/api/webhook-url")}>
            Turn Webhook Off
          </ChangeButton>
        )}
      </div>
      <p className="muted mt-3">
        {changedAt && `Last changed ${formatOfficeTime(changedAt)}. `}
        {health === "unused"
          ? "You use no main webhook. Saving a URL starts it, from the next lead."
          : "Saving a URL sends it everything that is undelivered."}
      </p>
    </form>
  );
}

export function NoWebhook({ destination, change }: Props): ReactNode {
  return (
    <div className="mt-3">
      <Confirm
        label="We Use No Webhook"
        warning="Leads stay in the inbox, and other destinations go on. What waits for this one is dismissed, and the warning ends."
      >
        <ChangeButton
          change={change}
          className="button-solid"
          onClick={() => change.send("PATCH", pathOf(destination), { unused: true })}
        >
          Yes, Do Without It
        </ChangeButton>
      </Confirm>
    </div>
  );
}

export function Settings({ destination, change }: Props): ReactNode {
  const { id, signingSecret, hasAuthorization } = destination;
  const path = pathOf(destination);
  async function save(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (await change.send("PATCH", path, enteredIn(form, destination))) form.reset();
  }
  return (
    <div className="mt-3 divide-y divide-sand-200 border-t border-sand-200">
      <details className="py-2">
        <summary className="link py-1">Name, events and header</summary>
        <form onSubmit={save} noValidate className="my-2">
          <DestinationFields destination={destination} />
          <div className="mt-3 flex flex-wrap gap-2">
            <ChangeButton change={change} type="submit" className="button-solid">
              Save
            </ChangeButton>
            {hasAuthorization && (
              <ChangeButton
                change={change}
                onClick={() => change.send("PATCH", path, { authorization: "" })}
              >
                Clear the Header
              </ChangeButton>
            )}
          </div>
        </form>
      </details>
      <details className="py-2">
        <summary className="link py-1">Show the secret</summary>
        <p className="muted mt-1">
          A receiver can check each delivery against this with any Standard Webhooks library.
        </p>
        <code className="my-3 block rounded-lg bg-sand-50 p-3 wrap-anywhere select-all">
          {signingSecret}
        </code>
        <Confirm
          key={signingSecret}
          label="Replace the Secret"
          warning="The old secret signs beside the new one for 24 hours. Give your receiver the new one before then."
        >
          <ChangeButton
            change={change}
            className="button-main"
            onClick={() => change.send("POST", `${path}/secret`)}
          >
            Yes, Replace It
          </ChangeButton>
        </Confirm>
      </details>
      {id !== mainWebhookId && (
        <div className="pt-3">
          <Confirm
            label="Remove This Destination"
            warning="Whatever has not reached it yet will never be sent. The leads themselves are kept."
          >
            <ChangeButton
              change={change}
              className="button-main"
              onClick={() => change.send("DELETE", path)}
            >
              Yes, Remove It
            </ChangeButton>
          </Confirm>
        </div>
      )}
    </div>
  );
}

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
