import type { Role, TokenKind } from "./access.ts";

export const minPasswordLength = 12;
export const maxPasswordLength = 128;

export type Colleague = { id: string; name: string };

export type Person = Colleague & {
  email: string;
  role: Role;
  hasPassword: boolean;
  /** When their unused link ends, or ended. */
  linkExpiresAt: number | null;
};

export type ApiToken = {
  id: string;
  name: string;
  kind: TokenKind;
  madeBy: string;
  createdAt: number;
  lastUsedAt: number | null;
};

export type Team = { people: Person[]; tokens: ApiToken[] };

/** A link or a token. Only its hash is stored, so it can be shown this once. */
export type Issued = { secret: string; advice: string };

export type LogPage = {
  entries: { id: number; at: number; by: string; text: string }[];
  nextCursor: number | null;
};
