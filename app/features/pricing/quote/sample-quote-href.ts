import { href } from "react-router";
import { sampleGroup } from "#content/price-examples.ts";

export const sampleQuoteHref = `${href("/quote")}?${sampleGroup.id}=${sampleGroup.quantity}`;
