import type { LegalDocument } from "./legal.ts";

export const terms: LegalDocument = {
  title: "Terms and Conditions of Sale",
  effective: "2025-04-01",
  sections: [
    {
      heading: "What These Terms Cover",
      paragraphs: [
        "These terms apply when you buy a course or a course ticket from us. A course has two parts, an online home study and an in-person class, and certification depends on passing both.",
      ],
    },
    {
      heading: "Refunds",
      paragraphs: [
        "Purchases are not refundable, with three exceptions. To claim one, contact us within 3 calendar days.",
      ],
      points: [
        "Non-delivery: you did not receive access to what you bought.",
        "Technical malfunction: a fault prevents you from using the course.",
        "Not as described: the course differs from its description.",
      ],
    },
    {
      heading: "Defects",
      paragraphs: ["If you report a defect in a course, we will fix it within 7 calendar days."],
    },
    {
      heading: "Canceling an In-Person Class",
      paragraphs: ["To cancel an in-person class, you must give at least 72 hours' notice."],
    },
    {
      heading: "Renewal",
      paragraphs: [
        "Certifications must be renewed annually, unless the course's page states a longer term.",
      ],
    },
  ],
};
