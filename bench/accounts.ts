import { bodyOf, keyHeader } from "#scripts/lib/site-client.ts";
import { withSite } from "./quiet-site.ts";
import { medians, ms, printTable, timed } from "./report.ts";
import { storeLeads } from "./stored-leads.ts";
const [email, password] = ["desk@example.com", "lane rope whistle"];

type RequestHeaders = Record<string, string>;

export function benchAccounts(): Promise<void> {
  return withSite(async (site) => {
    await storeLeads(site, 1000);
    const key = keyHeader(site);
    const post = (
      path: string,
      form: Record<string, string>,
      headers: RequestHeaders = {},
    ): Promise<Response> =>
      fetch(site.origin + path, {
        method: "POST",
        redirect: "manual",
        headers,
        body: new URLSearchParams(form),
      });
    const issued = async (form: Record<string, string>, pattern: RegExp): Promise<string> =>
      String((await (await post("/staff/team", form, key)).text()).match(pattern));
    const list = (headers: RequestHeaders): Promise<number> =>
      timed(() => bodyOf(fetch(`${site.origin}/api/leads`, { headers })));

    const link = await issued(
      { intent: "invite", name: "Desk", email, role: "specialist" },
      /\/staff\/join\?token=\w+/,
    );
    const session = {
      Cookie: String(
        (await post(link, { email, password })).headers.get("Set-Cookie")?.split(";")[0],
      ),
    };
    const token = {
      Authorization: `Bearer ${await issued({ intent: "addToken", name: "Bench", kind: "read" }, /leads_\w+/)}`,
    };
    const signIn = (address: string, typed: string, expected: number): Promise<number> =>
      timed(async () => {
        const { status } = await post(
          "/staff/sign-in",
          { email: address, password: typed },
          { "CF-Connecting-IP": crypto.randomUUID() },
        );
        if (status !== expected) throw new Error(`Signing in answered ${status}`);
      });

    const times = {
      ...(await medians(41, {
        "GET /api/leads with the key": () => list(key),
        "The same with a token": () => list(token),
        "The same with a session": () => list(session),
      })),
      // Five rounds, since an account takes ten tries a minute.
      ...(await medians(5, {
        "Signing in": () => signIn(email, password, 303),
        "A wrong password": () => signIn(email, "a wrong password", 401),
        "An address with no account": () => signIn("nobody@example.com", password, 401),
      })),
    };
    printTable(
      "Accounts",
      Object.entries(times).map(([Request, time]) => ({ Request, Time: ms(time) })),
    );
  });
}
