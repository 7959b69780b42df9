import { useNavigation } from "react-router";
import type { FieldErrors } from "#app/lib/result.ts";
import type { DeskReply } from "./desk-action.server.ts";

/** True from a form's submit until the page has reloaded its data. A form ignores a second press meanwhile. */
export const useIsPosting = (): boolean => useNavigation().formMethod === "POST";

export const errorsIn = (reply: DeskReply | undefined): FieldErrors =>
  (reply?.ok === false && reply.errors) || {};
