import type { ReactNode, SubmitEvent } from "react";
import { Confirm } from "#app/features/staff/parts.tsx";
import { TextBox } from "#app/features/staff/text-box.tsx";
import { emptyWebhookUrlMessage } from "#domain/delivery/destination.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { confirmHeaderLoss, headerWarning } from "./settings.tsx";
import { ChangeButton, pathOf, type CardPart } from "./use-change.tsx";

export function MainUrlForm({ destination, change }: CardPart): ReactNode {
  const { url, changedAt, health } = destination;
  function save(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("url")).trim();
    if (!typed) change.refuse(emptyWebhookUrlMessage);
    else if (confirmHeaderLoss(destination, typed))
      void change.send("POST", "/api/webhook-url", { url: typed });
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
          <ChangeButton
            change={change}
            onClick={() =>
              confirmHeaderLoss(destination, null) && change.send("DELETE", "/api/webhook-url")
            }
          >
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

export function NoWebhook({ destination, change }: CardPart): ReactNode {
  return (
    <div className="mt-3">
      <Confirm
        label="We Use No Webhook"
        warning={`Leads stay in the inbox, and other destinations go on. What waits for this one is dismissed, and the warning ends. ${destination.hasAuthorization ? headerWarning : ""}`}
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
