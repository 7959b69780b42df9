import type { ReactNode, SubmitEvent } from "react";
import { Confirm } from "#app/features/staff/parts.tsx";
import { isMainWebhook, leavesHost, type Destination } from "#domain/delivery/destination.ts";
import { DestinationFields, enteredIn } from "./fields.tsx";
import { ChangeButton, pathOf, type CardPart } from "./use-change.tsx";

export const headerWarning = "Its Authorization header will be erased, and cannot be shown again.";

/** Asks first if this URL, or `null` for none, would erase the saved header. */
export function confirmHeaderLoss(
  { hasAuthorization, url: earlier }: Destination,
  url: string | null,
): boolean {
  if (!hasAuthorization || !leavesHost(earlier, url)) return true;
  const question = url === null ? "Turn the webhook off?" : "Send to another host?";
  return confirm(`${question} ${headerWarning}`);
}

export function WebhookSettings({ destination, change }: CardPart): ReactNode {
  const { signingSecret, hasAuthorization } = destination;
  const path = pathOf(destination);
  async function save(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const entered = enteredIn(form, destination);
    const { url, authorization } = entered;
    if (url && !authorization && !confirmHeaderLoss(destination, String(url))) return;
    if (await change.send("PATCH", path, entered)) form.reset();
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
      {!isMainWebhook(destination) && (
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
