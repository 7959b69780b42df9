// These figures are the offers' own terms, in cents, and do not follow prices.ts. An owner's published
// changes take their place. The offers' text is in instructor-offers.ts, which only their own pages load.

/** What a free instructor promises in return. */
export const commitment = "certify at least 10 people over two years";

/** An instructor course that is free with prepaid student tickets. */
export type FreeCourse = {
  /** The offer's anchor on its page, and its name in an edition. */
  id: string;
  /** Its id on a lead, which is part of the API and the webhook. */
  offerId: "free-cpr-instructor" | "free-lifeguard-instructor" | "free-swim-instructor-trainer";
  /** The row of prices.ts that the offer pays for. */
  rowId: string;
  ticketCents: number;
  prepaidTickets: number;
};

export const freeCourses = {
  cpr: {
    id: "cpr-instructor",
    offerId: "free-cpr-instructor",
    rowId: "cpr-first-aid-instructor",
    ticketCents: 14_99,
    prepaidTickets: 10,
  },
  lifeguard: {
    id: "lifeguard-instructor",
    offerId: "free-lifeguard-instructor",
    rowId: "lifeguard-instructor",
    ticketCents: 119_99,
    prepaidTickets: 5,
  },
  swim: {
    id: "swim-instructor",
    offerId: "free-swim-instructor-trainer",
    rowId: "swim-instructor-trainer",
    ticketCents: 119_99,
    prepaidTickets: 5,
  },
} satisfies Record<string, FreeCourse>;
