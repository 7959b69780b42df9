import type { ReactNode } from "react";
import { ActionButton, ActionForm } from "#app/features/staff/parts.tsx";
import { TextBox } from "#app/features/staff/text-box.tsx";
import type { Destination } from "#domain/delivery/destination.ts";

export function VisitorEmailSettings({
  destination: { events, url },
}: {
  destination: Destination;
}): ReactNode {
  const [isProven, isOn] = [events.includes("quote.emailed"), events.includes("lead.created")];
  if (!url)
    return (
      <p className="muted">
        To e-mail visitors a confirmation, and buyers their quotes, set NOTIFY_EMAIL and
        NOTIFY_FROM, and deploy.
      </p>
    );
  if (isProven) {
    return (
      <div className="grid justify-items-start gap-3">
        <p className="muted">{`Staff can e-mail quotes. ${isOn ? "Each visitor who sends the form gets a confirmation, with a link to their request." : "Visitors get no confirmation."}`}</p>
        <ActionButton intent="confirmations" fields={isOn ? {} : { on: "" }}>
          {isOn ? "Turn Confirmations Off" : "Turn Confirmations On"}
        </ActionButton>
      </div>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="muted">
        This is off until a test gets through. Cloudflare writes to any address only on its paid
        plan, from a domain that you have set up there.
      </p>
      <ActionForm intent="testVisitorEmail" className="flex flex-wrap items-end gap-2">
        <TextBox
          id="test-to"
          name="to"
          label="Send a test to"
          hint="An address of yours that Cloudflare has not verified."
          inputMode="email"
          autoCapitalize="none"
          required
          className="flex-1 basis-56"
        />
        <button className="button button-small">Send the Test</button>
      </ActionForm>
      <ActionForm
        intent="confirmations"
        fields={{ on: "" }}
        className="flex flex-wrap items-end gap-2"
      >
        <TextBox
          id="test-code"
          name="code"
          label="The code in the test"
          required
          className="flex-1 basis-56"
        />
        <button className="button button-small button-solid">Turn It On</button>
      </ActionForm>
    </div>
  );
}
