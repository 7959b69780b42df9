import { createContext } from "react-router";
import type { Result } from "#app/lib/result.ts";
import type { Catalogue, Listing } from "#domain/catalogue/catalogue.ts";
import type { QuoteForm } from "#domain/changes/quotes.ts";
import type { TestResult, TestSample } from "#domain/delivery/delivery.ts";
import type { Destination, Destinations } from "#domain/delivery/destination.ts";
import type {
  EditionForm,
  EditionHistory,
  EditionReview,
  Proposal,
} from "#domain/edition/review.ts";
import type { Edit } from "#domain/lead/edit.ts";
import type {
  CallRequestInput,
  Receipt,
  RequestSummary,
  Submitted,
} from "#domain/lead/submission.ts";
import type { QuoteDraft } from "#domain/quotes/draft.ts";
import type { QuoteView } from "#domain/quotes/quote.ts";
import type { Site } from "#domain/site/site.ts";
import type { Actor, Role } from "#domain/staff/access.ts";
import type {
  DeskLead,
  LeadFile,
  Overview,
  PageOfLeads,
  Pulse,
  Today,
} from "#domain/staff/desk.ts";
import type { LeadQuery, LeadSelection } from "#domain/staff/lead-query.ts";
import type { Erasure, PersonFile, PersonLeads } from "#domain/staff/person.ts";
import type { DateRange, SalesReport } from "#domain/staff/report.ts";
import type { Issued, LogPage, Team } from "#domain/staff/team.ts";
import type { Activity, TimelinePlace } from "#domain/staff/timeline.ts";

/** How many things an action really changed. None is a success, with nothing to claim. */
export type CountResult = Result<{ changed: number }>;

export type DestinationResult = Result<{ destination: Destination }>;

type Input = Record<string, unknown>;

export type LeadResult = Result<{ changed: number; lead: DeskLead; activities: Activity[] }>;

export type WriteDesk = {
  /** Takes any answers, and what `workRules` lists. `shownAnswers` are as the page had them. */
  changeLead: (reference: string, input: Input, shownAnswers?: Edit) => Promise<LeadResult>;
  /** The same answers within a day are the same lead, and change nothing. */
  addLead: (input: Input) => Promise<Result<{ changed: number; reference: string }>>;
};

/** `shownQuote` is `shownQuoteOf` as the page had it. An `actionId` makes a second press do nothing. */
export type QuotesDesk = {
  /** The draft is the latest quote's, or else the lead's own lines. */
  startQuote: (
    reference: string,
  ) => Promise<Result<{ lead: DeskLead; draft: QuoteDraft; catalogue: Catalogue }>>;
  issueQuote: (reference: string, form: QuoteForm & { actionId: string }) => Promise<LeadResult>;
  withdrawQuote: (reference: string, shownQuote: string) => Promise<LeadResult>;
  emailQuote: (reference: string, shownQuote: string, actionId: string) => Promise<LeadResult>;
};

export type BulkDesk = {
  /** Counts the leads that a change would reach, and the wins among them, and gives the first of them. */
  review: (
    query: LeadQuery,
    ticked: string[],
  ) => Promise<Result<{ count: number; wins: number; asOf: number; leads: DeskLead[] }>>;
  /** Does a share of the work. While some are `left`, call it again with the `before` that it gave. */
  changeMany: (
    selection: LeadSelection,
    fields: Record<string, unknown>,
    before: number,
  ) => Promise<Result<{ changed: number; left: number; before: number }>>;
  /** Does a share too. While some are `left`, call it again with what remains of the count. Only an owner may delete leads that are not held. */
  deleteMany: (
    selection: LeadSelection,
    confirmedCount: number,
  ) => Promise<Result<{ changed: number; left: number }>>;
};

export type SpecialistDesk = BulkDesk &
  QuotesDesk & {
    /** Takes a lead's form: see `readStep`. With an `actionId`, it is done once however often it is sent. */
    act: (reference: string, fields: Input) => Promise<LeadResult>;
    /** Only an owner may delete a lead that is not held. `shownQuote` is `shownQuoteOf` as the page had it. */
    deleteLead: (reference: string, shownQuote?: string) => Promise<CountResult>;
    today: (isMine: boolean) => Promise<Result<Today>>;
    pulse: (since: number) => Promise<Result<Pulse>>;
    report: (range: DateRange) => Promise<Result<{ report: SalesReport }>>;
  };

export type DestinationsDesk = {
  destinations: () => Promise<Result<Destinations>>;
  addDestination: (input: Input) => Promise<DestinationResult>;
  changeDestination: (id: number, input: Input) => Promise<DestinationResult>;
  removeDestination: (id: number) => Promise<Result>;
  turnWebhookOff: () => Promise<DestinationResult>;
  replaceSigningSecret: (id: number) => Promise<DestinationResult>;
  sendTest: (id: number, sample: TestSample) => Promise<Result<{ test: TestResult }>>;
  testVisitorEmail: (to: unknown) => Promise<Result>;
  /** The first time, turning them on needs the code from a test. */
  setConfirmations: (isOn: boolean, code: string) => Promise<Result>;
  /** A delivery's body, as its destination is sent it. */
  bodyOf: (deliveryId: number) => Promise<Result<{ body: string }>>;
};

export type SecretResult = Result<{ issued: Issued }>;

export type TeamDesk = {
  team: () => Promise<Result<Team>>;
  invite: (input: Input) => Promise<SecretResult>;
  issueLink: (personId: string) => Promise<SecretResult>;
  setRole: (personId: string, role: Role) => Promise<CountResult>;
  removePerson: (personId: string) => Promise<CountResult>;
  addToken: (input: Input) => Promise<SecretResult>;
  revokeToken: (id: string) => Promise<CountResult>;
  readLog: (cursor?: number) => Promise<Result<LogPage>>;
};

export type EditionsDesk = {
  edition: () => Promise<Result<EditionForm>>;
  reviewEdition: (proposal: Proposal) => Promise<Result<{ review: EditionReview }>>;
  /** `against` and `confirmed` are from the review that the owner saw. Gives the id of the edition now in force. */
  publishEdition: (
    proposal: Proposal,
    against: number,
    confirmed: string[],
  ) => Promise<Result<{ id: number }>>;
  editionHistory: (cursor?: number) => Promise<Result<EditionHistory>>;
  addLogo: (base64: unknown) => Promise<Result<{ hash: string }>>;
};

/** `ticked` has references from `personLeads`. */
export type PersonDesk = {
  personLeads: (reference: string) => Promise<Result<PersonLeads>>;
  /** Without `ticked`, it has every lead with this one's address. */
  exportPerson: (reference: string, ticked?: string[]) => Promise<Result<{ file: PersonFile }>>;
  /** `asOf` is from the list that the owner confirmed. */
  erasePerson: (reference: string, ticked: string[], asOf: number) => Promise<Result<Erasure>>;
};

export type OwnerDesk = DestinationsDesk &
  PersonDesk &
  EditionsDesk &
  TeamDesk & {
    exportLeads: (query: LeadQuery) => Promise<Result<{ csv: ReadableStream<Uint8Array> }>>;
    addSamples: () => Promise<CountResult>;
    removeSamples: () => Promise<CountResult>;
    replay: (deliveryId: number) => Promise<CountResult>;
    replayUndelivered: () => Promise<CountResult>;
    dismiss: (deliveryId: number) => Promise<CountResult>;
  };

/** All that staff can do. Pages and the API both call it. Any actor may read; the rest refuses a rank that is too low. */
export type StaffDesk = WriteDesk &
  SpecialistDesk &
  OwnerDesk & {
    actor: Actor;
    overview: () => Promise<Overview>;
    listLeads: (query: LeadQuery) => Promise<Result<PageOfLeads>>;
    openLead: (
      reference: string,
      place?: Partial<TimelinePlace>,
    ) => Promise<Result<{ file: LeadFile }>>;
  };

/** The headers set the session's cookie. */
export type SignedIn = Result<{ headers: Headers }>;

/** All that routes may ask of the Worker, already bound to the request in hand. */
export type Services = Listing & {
  site: Site;
  /** Whether the page is wanted without its stylesheet and script. */
  isPart: boolean;
  reportError: (error: unknown) => void;
  submitLead: (submission: Record<string, unknown>) => Promise<Result<Submitted>>;
  readReceipt: (reference: string) => Promise<Receipt | null>;
  /** Gives the headers that clear its cookies. */
  endReceipt: (reference: string) => Promise<Headers>;
  /** The times to offer for a call. `own` is the one that the visitor has already. */
  offeredSlots: (own: number | null) => Promise<number[]>;
  requestCall: (input: CallRequestInput) => Promise<Result>;
  /** The answers behind a receipt, for its holder to correct. */
  readOwnAnswers: (reference: string) => Promise<Edit | null>;
  correctLead: (reference: string, submission: Input) => Promise<Result>;
  readRequest: (token: string) => Promise<Result<RequestSummary>>;
  requestCallByLink: (token: string, input: CallRequestInput) => Promise<Result>;
  cancelCallByLink: (token: string) => Promise<Result>;
  readQuote: (token: string) => Promise<Result<{ quote: QuoteView }>>;
  acceptQuote: (token: string, input: Input) => Promise<Result>;
  hasAccounts: () => Promise<boolean>;
  signIn: (email: string, password: string) => Promise<SignedIn>;
  signInWithKey: (key: string) => Promise<SignedIn>;
  signOut: () => Promise<Headers>;
  checkLink: (token: string) => Promise<Result>;
  join: (token: string, input: Input) => Promise<SignedIn>;
  /** The only way to a desk, so that no route can forget to check who is asking. */
  openDesk: () => Promise<Result<{ desk: StaffDesk }>>;
};

export const servicesContext = createContext<Services>();

/** Set by the middleware of the staff pages' frame. */
export const deskContext = createContext<Result<{ desk: StaffDesk }>>();
