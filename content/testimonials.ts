export type Testimonial = {
  id: string;
  name?: string;
  role: string;
  /** A square photograph in public/. */
  image?: string;
  text: string;
  /** Out of 5, in halves. */
  rating: number;
  /** A sample is labeled as one and never appears on the live site. */
  sample?: boolean;
};

export const testimonials: Testimonial[] = [
  {
    id: "sample-lifeguard",
    role: "Pool lifeguard",
    text: "I did the home study after school, so the class day was all about getting in the water.",
    rating: 5,
    sample: true,
  },
  {
    id: "sample-camp",
    role: "Camp director",
    text: "Our waterfront staff trained together, at the lake they would be guarding.",
    rating: 4.5,
    sample: true,
  },
  {
    id: "sample-manager",
    role: "Aquatics manager",
    text: "With an instructor on staff, we certify a new hire when it suits us.",
    rating: 5,
    sample: true,
  },
];
