import { createContext } from "react-router";
import type { CallRequestInput, Receipt, Refused, Submitted } from "#domain/lead/submission.ts";
import type { Site } from "#domain/site/site.ts";
import type { Denial } from "#domain/staff/access.ts";
import type {
  FollowUpStatus,
  LeadFile,
  LeadPage,
  ListedLead,
  Overview,
  Webhook,
} from "#domain/staff/desk.ts";
import type { LeadQuery } from "#domain/staff/lead-query.ts";

export type StaffDesk = {
  overview: () => Promise<Overview>;
  listLeads: (query: LeadQuery) => Promise<LeadPage>;
  callsDue: () => Promise<ListedLead[]>;
  openLead: (reference: string) => Promise<LeadFile | null>;
  setStatus: (reference: string, status: FollowUpStatus) => Promise<void>;
  markCallMade: (reference: string) => Promise<void>;
  addNote: (reference: string, text: string) => Promise<void>;
  release: (reference: string) => Promise<void>;
  deleteLead: (reference: string) => Promise<void>;
  deleteHeld: (references: string[]) => Promise<void>;
  replay: (deliveryId: string) => Promise<void>;
  replayUndelivered: () => Promise<void>;
  dismiss: (deliveryId: string) => Promise<void>;
  webhook: () => Promise<Webhook>;
};

/** All that routes may ask of the Worker, already bound to the request in hand. */
export type Services = {
  site: Site;
  reportError: (error: unknown) => void;
  submitLead: (submission: Record<string, unknown>) => Promise<Submitted | Refused>;
  readReceipt: (reference: string) => Promise<Receipt | null>;
  endReceiptCookie: (reference: string) => string;
  requestCall: (input: CallRequestInput) => Promise<Refused | null>;
  signIn: (key: string) => Promise<{ cookie: string } | { denial: Denial }>;
  signOutCookie: () => string;
  /** The only way to a desk, so that no route can forget to check who is asking. */
  openDesk: () => Promise<{ desk: StaffDesk; denial?: never } | { desk?: never; denial: Denial }>;
};

export const servicesContext = createContext<Services>();
