/** An outside service that a section depends on. The section shows only where it is set up. */
export type Service = "botCheck" | "calendar" | "videos" | "buyButtons";

export type LegalDocument = {
  title: string;
  /** YYYY-MM-DD. */
  effective: string;
  sections: {
    heading: string;
    paragraphs: string[];
    points?: string[];
    onlyWith?: Service;
  }[];
};
