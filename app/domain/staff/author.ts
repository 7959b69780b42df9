import { failure, type Failure } from "#app/lib/result.ts";
import type { Actor } from "./access.ts";

/** A page's calls name its person in this header, and its forms in the field `author`. */
export const authorHeader = "Desk-Author";

const notTheAuthor = failure(
  401,
  "Nothing was saved, because someone else has signed in on this browser since the page was opened.",
);

/** A browser's tabs share one session, so a tab may still show someone whose session has been replaced. Their work is refused as if it had ended. */
export function refuseOthersWork(actor: Actor, author: unknown): Failure | undefined {
  return author && author !== actor.id ? notTheAuthor : undefined;
}
