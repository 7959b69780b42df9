import { useState, type ReactNode, type SubmitEvent } from "react";
import { useRevalidator } from "react-router";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Field } from "#app/ui/field.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { emptyWebhookUrlMessage, type Webhook } from "#domain/delivery/webhook.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { Confirm, Panel } from "./parts.tsx";

type Reply = { success: boolean; message?: string };

export function WebhookSettings({ webhook }: { webhook: Webhook }): ReactNode {
  const { revalidate } = useRevalidator();
  const hydrated = useHydrated();
  const [reply, setReply] = useState<Reply>();
  const [isBusy, setIsBusy] = useState(false);

  async function change(path: string, method: "POST" | "DELETE", body?: unknown): Promise<void> {
    setIsBusy(true);
    try {
      // With the session over there is no reply, and revalidating shows the sign-in.
      setReply((await requestJson<Reply>(path, { method, body, emptyOn401: true })) ?? undefined);
      await revalidate();
    } catch (error) {
      setReply({
        success: false,
        message:
          error instanceof HttpError
            ? error.summary
            : "An error occurred while updating webhook URL",
      });
    }
    setIsBusy(false);
  }

  function saveUrl(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const url = String(new FormData(event.currentTarget).get("url")).trim();
    if (url) void change("/api/webhook-url", "POST", { url });
    else setReply({ success: false, message: emptyWebhookUrlMessage });
  }

  // Disabled until the scripts arrive: a plain submit would put the URL, a secret, in the address.
  const disabled = isBusy || !hydrated;
  return (
    <div className="grid min-w-0 gap-4">
      <div role="alert" className="sticky top-2 empty:hidden">
        {reply && (
          <Notice tone={reply.success ? "success" : "error"} className="py-2.5">
            {reply.message ?? "Failed to update webhook URL"}
          </Notice>
        )}
      </div>
      <Panel title="Where leads are sent">
        <form onSubmit={saveUrl} noValidate>
          <Field
            id="url"
            label="Webhook URL"
            hint="From Zapier, Make, Slack, Google Apps Script or your own server."
          >
            {(control) => (
              <input
                {...control}
                key={webhook.url}
                name="url"
                type="url"
                defaultValue={webhook.url}
                placeholder="https://"
                autoComplete="off"
                className="input"
              />
            )}
          </Field>
          <div className="mt-3 flex flex-wrap gap-2">
            <button disabled={disabled} className="button button-small button-main">
              Update Webhook URL
            </button>
            {webhook.url && (
              <button
                type="button"
                disabled={disabled}
                onClick={() => change("/api/webhook-url", "DELETE")}
                className="button button-small"
              >
                Turn Webhook Off
              </button>
            )}
          </div>
        </form>
        <p className="muted mt-3">
          {webhook.changedAt && `Last changed ${formatOfficeTime(webhook.changedAt)}. `}
          Saving a URL sends it everything that is undelivered.
        </p>
      </Panel>
      <Panel title="Signing secret">
        <p className="muted">
          A receiver can check each delivery against this with any Standard Webhooks library.
        </p>
        <details className="my-3">
          <summary className="link py-1">Show the secret</summary>
          <code className="mt-1 block rounded-lg bg-sand-50 p-3 wrap-anywhere select-all">
            {webhook.signingSecret}
          </code>
        </details>
        <Confirm
          key={webhook.signingSecret}
          label="Replace the Secret"
          warning="A receiver that checks signatures will refuse deliveries until it has the new secret. They are retried for seven days."
        >
          <button
            type="button"
            disabled={disabled}
            onClick={() => change("/api/webhook-secret", "POST")}
            className="button button-small button-main"
          >
            Yes, Replace It
          </button>
        </Confirm>
      </Panel>
    </div>
  );
}
