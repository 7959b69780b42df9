import type { DeliveryState, EventType } from "#domain/delivery/delivery.ts";
import { contactsIn, type Contact, type employerContactFields } from "#domain/lead/contacts.ts";
import type { Lead } from "#domain/lead/lead.ts";
import type { QuoteRecord } from "#domain/quotes/quote.ts";
import type { DeskLead, ListedLead } from "./desk.ts";
import type { TimelineEntry } from "./timeline.ts";

export const personLeadsShown = 200;

/** A lead that may be about a person. */
export type PersonLead<Shown = DeskLead> = {
  lead: Shown;
  reasons: string[];
  /** The person is not its sender, but the employer contact whom the sender named. */
  isContactOnly: boolean;
  /** Whether that contact is the one that the lead has now. */
  isPresentContact: boolean;
  /** Colleagues share numbers, and a former address may be a stranger's, so only the present address is sure. */
  isSure: boolean;
};

export type PersonLeads<Shown = DeskLead> = {
  leads: PersonLead<Shown>[];
  /** How many there are, listed or not. */
  count: number;
  asOf: number;
};

export type PersonFile = {
  leads: {
    lead: ListedLead;
    timeline: TimelineEntry[];
    quotes: Pick<QuoteRecord, "state" | "document" | "acceptance">[];
    deliveries: { to: string; type: EventType; state: DeliveryState; queuedAt: string | null }[];
  }[];
  employerContactOf?: Pick<Lead, "reference" | (typeof employerContactFields)[number]>[];
};

/** `person` is the lead from which the search began. `shared` is what `lead` has, or had, in common with them. */
export function personLeadOf(person: Lead, lead: DeskLead, shared: Contact[]): PersonLead {
  const present = contactsIn(lead.data);
  const matches = shared.map((contact) => ({
    ...contact,
    text: present.find(({ role, value }) => role === contact.role && value === contact.value)?.text,
  }));
  const has = (role: Contact["role"], kind?: Contact["kind"]): boolean =>
    matches.some((each) => each.role === role && (!kind || each.kind === kind));
  const isOpened = lead.data.reference === person.reference;
  const isContactOnly =
    !isOpened && !has("own", "email") && (has("employer", "email") || !has("own"));
  const role = isContactOnly ? "employer" : "own";
  const reasons = matches.map(
    ({ role, kind, value, text }) =>
      `${text ? "Has" : "Once had"} the ${kind === "email" ? "address" : "number"} ${text ?? value}${role === "employer" ? " for its employer contact" : ""}`,
  );
  const current = matches.filter((each) => each.role === role && each.text);
  return {
    lead,
    reasons: isOpened ? ["You started from this lead"] : reasons,
    isContactOnly,
    isPresentContact: isContactOnly && current.length > 0,
    isSure: isOpened || current.some(({ value }) => value === person.email.toLowerCase()),
  };
}

/** How many leads were deleted, how many lost only their employer contact, and how many changed meanwhile. */
export type Erasure = { leads: number; contacts: number; spared: number };

export const countLeads = (count: number): string => `${count} ${count === 1 ? "lead" : "leads"}`;

export function describeErasure({ leads, contacts, spared }: Erasure): string {
  return [
    leads > 0 && `Erased ${countLeads(leads)}.`,
    contacts > 0 && `Erased the employer contact of ${countLeads(contacts)}.`,
    spared > 0 && `${countLeads(spared)} changed just now, and nothing of that was erased.`,
  ]
    .filter(Boolean)
    .join(" ");
}
