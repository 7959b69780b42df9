import type { ReactNode } from "react";
import { TextBox } from "#app/features/staff/text-box.tsx";
import { keysOf } from "#app/lib/objects.ts";
import { defaultEvents, leadEvents } from "#domain/delivery/delivery.ts";
import { isMainWebhook, type Destination } from "#domain/delivery/destination.ts";

/** With no `destination`, the fields are for a new one. The main webhook has a URL box of its own. */
export function DestinationFields({ destination }: { destination?: Destination }): ReactNode {
  const prefix = `destination-${destination?.id ?? "new"}`;
  return (
    <div className="grid gap-4">
      <TextBox
        id={`${prefix}-name`}
        name="name"
        label="Name"
        defaultValue={destination?.name}
        placeholder="Slack, or your CRM"
      />
      {!(destination && isMainWebhook(destination)) && (
        <TextBox
          id={`${prefix}-url`}
          name="url"
          label="URL"
          type="url"
          defaultValue={destination?.url}
          placeholder="https://"
        />
      )}
      <fieldset className="grid min-w-0 gap-2">
        <legend className="mb-2 font-semibold">Send when</legend>
        {keysOf(leadEvents).map((type) => (
          <label key={type} className="flex cursor-pointer flex-wrap items-center gap-x-3">
            <input
              type="checkbox"
              name="events"
              value={type}
              defaultChecked={(destination?.events ?? defaultEvents).includes(type)}
            />
            {leadEvents[type]} <code className="muted text-xs">{type}</code>
          </label>
        ))}
      </fieldset>
      <TextBox
        id={`${prefix}-authorization`}
        name="authorization"
        label="Authorization header"
        optional
        hint={
          destination?.hasAuthorization
            ? "One is saved. Leave this empty to keep it. It is cleared if the host changes."
            : "Such as “Bearer abc123”. It is never shown again."
        }
      />
    </div>
  );
}

/** What was entered, for the API. An empty header and an unchanged URL are left out. */
export function enteredIn(
  form: HTMLFormElement,
  destination?: Destination,
): Record<string, unknown> {
  const entered = new FormData(form);
  const url = entered.get("url") ?? undefined;
  return {
    name: entered.get("name"),
    url: url === destination?.url ? undefined : url,
    events: entered.getAll("events"),
    authorization: entered.get("authorization") || undefined,
  };
}
