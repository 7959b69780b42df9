import { useEffect, useState, type ComponentProps, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { holdWork, useHeldWork } from "#app/features/staff/held-work.ts";
import { NoticeBar, NoticeTray } from "#app/features/staff/notice-bar.tsx";
import { useActor } from "#app/features/staff/use-actor.ts";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import type { Destination } from "#domain/delivery/destination.ts";
import { authorHeader } from "#domain/staff/access.ts";

type Reply = { success: boolean; message?: string };

export type Change = {
  /** Calls the API, and gives whether it succeeded. */
  send: (method: "POST" | "PATCH" | "DELETE", path: string, body?: unknown) => Promise<boolean>;
  refuse: (message: string) => void;
  /** True while sending, and until the scripts arrive, since a plain submit would put a secret in the address. */
  disabled: boolean;
  notice: ReactNode;
};

/** The props of each part of a destination's card. */
export type CardPart = { destination: Destination; change: Change };

export const pathOf = ({ id }: Destination): string => `/api/destinations/${id}`;

/** Changes made from one card, with a notice of what the last one did. */
export function useChange(card: string): Change {
  const { revalidate } = useRevalidator();
  const hydrated = useHydrated();
  const { id } = useActor();
  const headers = { [authorHeader]: id };
  const [reply, setReply] = useState<Reply | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const refuse = (message: string): void => setReply({ success: false, message });

  const send: Change["send"] = async (method, path, body) => {
    setIsBusy(true);
    try {
      // With the session over there is no reply, and revalidating shows the sign-in.
      const answer = await requestJson<Reply>(path, { method, body, headers, emptyOn401: true });
      if (!answer) holdWork(id, card, [method, path, body]);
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

  // Every card's notice is drawn in one place, so each gives way to the next button that is pressed.
  useEffect(() => {
    const clear = ({ target }: Event): void => {
      if (target instanceof Element && target.closest("button")) setReply(null);
    };
    addEventListener("click", clear, true);
    return () => removeEventListener("click", clear, true);
  }, []);

  useHeldWork<Parameters<Change["send"]>>(card, (change) => void send(...change));

  const notice = reply && (
    <NoticeTray role="alert">
      <NoticeBar tone={reply.success ? "saved" : "refused"} onDismiss={() => setReply(null)}>
        {reply.message ?? "Failed to update webhook URL"}
      </NoticeBar>
    </NoticeTray>
  );
  return { send, refuse, disabled: isBusy || !hydrated, notice };
}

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
