// The keys are part of the API and the webhook: reword the titles freely, but never rename a key.

/** What a link can say that a question is about. A course's id serves as a subject too. */
export const subjects = {
  "live-chat": "Live Chat",
  "wilderness-first-aid": "Wilderness First Aid",
  "waterfront-director": "Waterfront Director/Aquatics Manager",
};
