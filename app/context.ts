import { createContext } from "react-router";
import type { Result } from "#app/lib/result.ts";
import type { Destination, Destinations } from "#domain/delivery/destination.ts";
import type { TestResult, TestSample } from "#domain/delivery/test-samples.ts";
import type { CallRequestInput, Receipt, Submitted } from "#domain/lead/submission.ts";
import type { Site } from "#domain/site/site.ts";
import type {
  FollowUpStatus,
  LeadFile,
  LeadPage,
  ListedLead,
  Overview,
} from "#domain/staff/desk.ts";
import type { LeadQuery } from "#domain/staff/lead-query.ts";

/** How many things an action really changed. None is a success, with nothing to claim. */
export type Changed = Promise<Result<{ changed: number }>>;

export type Saved = Promise<Result<{ destination: Destination }>>;

/** All that staff can do. Pages and the API both call it. */
export type StaffDesk = {
  overview: () => Promise<Overview>;
  listLeads: (query: LeadQuery) => Promise<LeadPage>;
  exportLeads: (query: LeadQuery) => Promise<ReadableStream<Uint8Array>>;
  callsDue: () => Promise<ListedLead[]>;
  openLead: (reference: string) => Promise<Result<{ file: LeadFile }>>;
  setStatus: (reference: string, status: FollowUpStatus) => Changed;
  markCallMade: (reference: string) => Changed;
  addNote: (reference: string, text: unknown) => Changed;
  release: (reference: string) => Changed;
  deleteLead: (reference: string) => Changed;
  deleteHeld: (references: string[]) => Changed;
  replay: (deliveryId: number) => Changed;
  replayUndelivered: () => Changed;
  dismiss: (deliveryId: number) => Changed;
  destinations: () => Promise<Destinations>;
  addDestination: (input: Record<string, unknown>) => Saved;
  changeDestination: (id: number, input: Record<string, unknown>) => Saved;
  removeDestination: (id: number) => Changed;
  turnWebhookOff: () => Saved;
  replaceSigningSecret: (id: number) => Saved;
  sendTest: (id: number, sample: TestSample) => Promise<Result<{ test: TestResult }>>;
  /** A delivery's body, as its destination is sent it. */
  bodyOf: (deliveryId: number) => Promise<Result<{ body: string }>>;
};

/** All that routes may ask of the Worker, already bound to the request in hand. */
export type Services = {
  site: Site;
  reportError: (error: unknown) => void;
  submitLead: (submission: Record<string, unknown>) => Promise<Result<Submitted>>;
  readReceipt: (reference: string) => Promise<Receipt | null>;
  /** Gives the headers that clear its cookies. */
  endReceipt: (reference: string) => Promise<Headers>;
  requestCall: (input: CallRequestInput) => Promise<Result>;
  signIn: (key: string) => Promise<Result<{ cookie: string }>>;
  signOut: () => Promise<{ cookie: string }>;
  /** The only way to a desk, so that no route can forget to check who is asking. */
  openDesk: () => Promise<Result<{ desk: StaffDesk }>>;
};

export const servicesContext = createContext<Services>();

/** Set by the middleware of the staff pages' frame. */
export const deskContext = createContext<Result<{ desk: StaffDesk }>>();
