import { Hono } from "hono";
import { submissionMessages } from "#domain/lead/submission.ts";
import { database } from "#worker/db/database.ts";
import { hasStuckDelivery } from "#worker/db/delivery/backlog.ts";
import { readEditionIfQuick } from "#worker/edition/cache.ts";
import { catalogueIfQuick } from "#worker/edition/edition.ts";
import type { HonoEnv } from "#worker/env.ts";
import { invocationOf } from "#worker/invocation.ts";
import { submitLead } from "#worker/leads/submit.ts";
import { logError } from "#worker/log.ts";
import { readSettings } from "#worker/settings.ts";
import { jsonBody, refusal } from "./json.ts";

export const publicApi = new Hono<HonoEnv>()
  .post("/contact", async (c) => {
    const result = await submitLead(invocationOf(c), await jsonBody(c.req.raw));
    if (!result.ok) return refusal(result);
    const { reference, repeat, receiptCookie } = result;
    const message = result.isChangeDeclined
      ? submissionMessages.declined
      : submissionMessages[repeat ? "repeat" : "stored"].text;
    return c.json({ success: true, message, reference, repeat }, 200, {
      "Set-Cookie": receiptCookie,
    });
  })
  .get("/openapi.json", async (c) => {
    // Imported here, so that no other request builds it.
    const { apiDescription } = await import("./openapi/document.ts");
    return c.json(apiDescription(await catalogueIfQuick(invocationOf(c))), 200, {
      "Access-Control-Allow-Origin": "*",
    });
  })
  .get("/edition", async (c) => c.json({ id: (await readEditionIfQuick(invocationOf(c))).id }))
  .get("/health", async (c) => {
    const unwell = (message: string): Response =>
      c.json({ ok: false, success: false, message }, 503);
    try {
      if (await hasStuckDelivery(database(c.env), readSettings(c.env).isEmailOn))
        return unwell("A delivery is over an hour old.");
      return c.json({ ok: true });
    } catch (error) {
      logError("health_check_failed", error);
      return unwell("The database did not answer.");
    }
  });
