import { useState, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { holdWork, useHeldWork } from "#app/features/staff/held-work.ts";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Notice } from "#app/ui/notice.tsx";
type Reply = { success: boolean; message?: string };

export type Change = {
  /** Calls the API, and gives whether it succeeded. */
  send: (method: "POST" | "PATCH" | "DELETE", path: string, body?: unknown) => Promise<boolean>;
  refuse: (message: string) => void;
  /** Also until the scripts arrive: a plain submit would put a secret in the address. */
  disabled: boolean;
  notice: ReactNode;
};

/** Changes made from one card, with a notice of what the last one did. */
export function useChange(card: string): Change {
  const { revalidate } = useRevalidator();
  const hydrated = useHydrated();
  const [reply, setReply] = useState<Reply | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const refuse = (message: string): void => setReply({ success: false, message });

  const send: Change["send"] = async (method, path, body) => {
    setIsBusy(true);
    try {
      // With the session over there is no reply, and revalidating shows the sign-in.
      const answer = await requestJson<Reply>(path, { method, body, emptyOn401: true });
      if (!answer) holdWork(card, [method, path, body]);
      setReply(answer);
      await revalidate();
      return Boolean(answer?.success);
    } catch (error) {
      refuse(
        error instanceof HttpError ? error.summary : "An error occurred while updating webhook URL",
      );
      return false;
    } finally {
      setIsBusy(false);
    }
  };

  useHeldWork<Parameters<Change["send"]>>(card, (change) => void send(...change));

  const notice = reply && (
    <Notice role="alert" tone={reply.success ? "success" : "error"} className="mt-3 py-2.5">
      {reply.message ?? "Failed to update webhook URL"}
    </Notice>
  );
  return { send, refuse, disabled: isBusy || !hydrated, notice };
}
