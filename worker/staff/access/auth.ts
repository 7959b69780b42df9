import { APIError, createAuthEndpoint } from "better-auth/api";
import { deleteSessionCookie, setSessionCookie } from "better-auth/cookies";
import { betterAuth } from "better-auth/minimal";
import * as z from "zod/mini";
import { roles, type Actor } from "#domain/staff/access.ts";
import { maxPasswordLength } from "#domain/staff/team.ts";
import { hour, second } from "#domain/time/durations.ts";
import { cookieHeader, sessionCookieName } from "#worker/cookies.ts";
import { database } from "#worker/db/database.ts";
import { authAdapter } from "#worker/db/team/auth-adapter.ts";
import type { Invocation } from "#worker/invocation.ts";

export { hashPassword } from "better-auth/crypto";

const sessionLifetime = 12 * hour;

/** For someone who has proved who they are another way: with the staff key, or with their link. */
const startSession = createAuthEndpoint(
  "/start-session",
  { method: "POST", body: z.object({ personId: z.string() }) },
  async (call) => {
    const { internalAdapter } = call.context;
    const user = await internalAdapter.findUserById(call.body.personId);
    if (!user) throw new Error("There is no such person");
    await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
  },
);

/** In place of the library's own sign-out, which reports success when the database has failed. */
const endSession = createAuthEndpoint("/end-session", { method: "POST" }, async (call) => {
  const { internalAdapter, authCookies, secret } = call.context;
  const token = await call.getSignedCookie(authCookies.sessionToken.name, secret);
  if (token) await internalAdapter.deleteSession(token);
  deleteSessionCookie(call);
});

/** The headers set or clear the session's cookie. */
export type Accounts = {
  actor: () => Promise<Actor | null>;
  signIn: (email: string, password: string) => Promise<{ name: string; headers: Headers } | null>;
  startSession: (personId: string) => Promise<Headers>;
  signOut: () => Promise<Headers>;
};

/** All our use of better-auth. None of its own HTTP routes is served, so nobody can sign up. */
export function accountsFor({ request, env }: Invocation, staffKey: string): Accounts {
  const { api } = betterAuth({
    baseURL: new URL(request.url).origin,
    // With the key as the secret, a new key ends every session, and there is nothing else to set.
    secret: staffKey,
    database: authAdapter(database(env)),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength },
    user: { additionalFields: { role: { type: [...roles] }, isRemoved: { type: "boolean" } } },
    session: { expiresIn: sessionLifetime / second, disableSessionRefresh: true },
    advanced: {
      cookies: { session_token: { name: sessionCookieName } },
      defaultCookieAttributes: { sameSite: "strict" },
      ipAddress: { disableIpTracking: true },
      // Our tables leave out its columns for OAuth and e-mail verification, which are not used.
      database: { validateSchema: false },
    },
    // Its messages can hold an address.
    logger: { disabled: true },
    plugins: [{ id: "sessions", endpoints: { startSession, endSession } }],
  });
  const asked = {
    headers: new Headers({ Cookie: cookieHeader(request) }),
    returnHeaders: true,
  } as const;

  return {
    async actor() {
      const user = (await api.getSession(asked)).response?.user;
      return user && !user.isRemoved ? { id: user.id, name: user.name, rank: user.role } : null;
    },
    async signIn(email, password) {
      try {
        const { response, headers } = await api.signInEmail({
          ...asked,
          body: { email, password },
        });
        return { name: response.user.name, headers };
      } catch (error) {
        if (error instanceof APIError && error.statusCode < 500) return null;
        throw error;
      }
    },
    startSession: async (personId) =>
      (await api.startSession({ ...asked, body: { personId } })).headers,
    signOut: async () => (await api.endSession(asked)).headers,
  };
}
