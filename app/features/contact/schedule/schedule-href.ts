import { href } from "react-router";

/** The reference only says which receipt cookie to look for, so that two tabs can each have a lead. */
export function scheduleHref({
  reference,
  repeat,
}: {
  reference: string;
  repeat?: boolean;
}): string {
  return `${href("/contact-register/schedule")}?ref=${encodeURIComponent(reference)}${repeat ? "&repeat=true" : ""}`;
}

export function referenceIn(request: Request): string {
  return new URL(request.url).searchParams.get("ref") ?? "";
}

/** Ends the address to which the form sends a visitor whose lead it has just stored. */
export const justSentHash = "#sent";

export const correctionHref = (reference: string): string =>
  `${href("/contact-register/correct")}?ref=${encodeURIComponent(reference)}`;
