import { useEffect, type SubmitEvent } from "react";
import { href, useNavigate, useSearchParams } from "react-router";
import { forgetEverything } from "#app/lib/tab-storage.ts";
import { countDrafts } from "./drafts.ts";
import { countHeldWork } from "./held-work.ts";
import { countUnsavedJobs, forgetQueue } from "./work/save-queue.ts";

export const signedOutUrl = `${href("/staff/sign-in")}?signedOut`;

function mayLoseWork(): boolean {
  const unsaved = Object.entries({
    "Changes that are not saved yet": countUnsavedJobs() + countHeldWork(),
    "Drafts of notes, quotes, prices or settings": countDrafts(),
  }).flatMap(([what, count]) => (count > 0 ? `${what}: ${count}` : []));
  return (
    unsaved.length === 0 ||
    confirm(`Sign out, and lose the work that is in this tab?\n\n${unsaved.join("\n")}`)
  );
}

/** Nothing is forgotten until the session has really ended. */
export async function signOut(event: SubmitEvent<HTMLFormElement>): Promise<void> {
  event.preventDefault();
  if (!mayLoseWork()) return;
  const reply = await fetch(event.currentTarget.action, {
    method: "POST",
    body: new URLSearchParams({ signOut: "" }),
    redirect: "manual",
  }).catch(() => null);
  if (reply?.type !== "opaqueredirect")
    return alert(
      "You are still signed in, because the desk did not answer. Check the connection, and try again.",
    );
  forgetQueue();
  forgetEverything();
  // A new document, so that no lead stays in the tab's memory.
  location.replace(href("/staff"));
}

/** Empties the tab after a Sign Out that was pressed before the page's scripts had come. */
export function useForgetIfSignedOut(): void {
  const isSignedOut = useSearchParams()[0].has("signedOut");
  const navigate = useNavigate();
  useEffect(() => {
    if (!isSignedOut) return;
    forgetEverything();
    // Going Back to this address later must not empty the tab again.
    void navigate(href("/staff/sign-in"), { replace: true });
  }, [isSignedOut, navigate]);
}
