export const accessMessages = {
  locked:
    "Staff functions are locked. Set the STAFF_KEY secret, 20 characters or more, to open them.",
  "signed-out": "Sign in at /staff, or send the staff key as a bearer token.",
  "wrong-key": "That is not the staff key.",
  limited: "Too many wrong keys. Try again in a minute.",
};

export type Denial = keyof typeof accessMessages;

export function denialStatus(denial: Denial): 401 | 429 {
  return denial === "limited" ? 429 : 401;
}
