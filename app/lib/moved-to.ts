import { redirect } from "react-router";
/** A lasting redirect that keeps the query, and so any campaign tags. */
export function movedTo(path: string, request: Request): Response {
  return redirect(path + new URL(request.url).search, 301);
}
