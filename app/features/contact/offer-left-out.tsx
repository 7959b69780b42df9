import type { ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-catalogue.ts";
import { offeredRow } from "#domain/lead/estimate.ts";
import { useAnswer } from "./form-state.ts";

/** Stands beside a price that does not take account of the offer that is ticked. */
export function OfferLeftOut(): ReactNode {
  const offer = useAnswer("offer");
  const free = offeredRow(useCatalogue(), offer);
  if (!offer) return null;
  return (
    <p className="mt-1 text-sm">
      {free
        ? `The offer is for the ${free.name} course, so it is not in this price.`
        : "This is before your offer, which we will go over with you."}
    </p>
  );
}
