/** On every reply of the Worker. A page replaces the policy with one of its own. */
export const securityHeaders: Record<string, string> = {
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  // With no referrer, browsers post forms with `Origin: null`, and video players refuse to play.
  "Referrer-Policy": "strict-origin-when-cross-origin",
};
