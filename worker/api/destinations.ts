import { Hono, type Context } from "hono";
import { keyIn } from "#app/lib/objects.ts";
import { failure, type Result } from "#app/lib/result.ts";
import { testSamples, type TestInstructions } from "#domain/delivery/delivery.ts";
import {
  mainWebhookId,
  webhookUpdatedMessage,
  type Destination,
  type Destinations,
} from "#domain/delivery/destination.ts";
import { jsonBody, refusal } from "./json.ts";
import { staffOnly, type StaffEnv } from "./staff-only.ts";

const testInstructions: TestInstructions = {
  message: "Add ?route=A, B or C to send made-up data to the webhook. No lead is stored.",
  examples: Object.entries(testSamples).map(
    ([sample, label]) => `/api/test-webhook?route=${sample} (${label})`,
  ),
};

const secretReplaced = "The signing secret is replaced. The old one signs beside it for 24 hours.";

type ChangeResult = Result<{ destination?: Destination; erasedHeader?: boolean }>;

function replyTo(result: ChangeResult, done: string): Response {
  if (!result.ok) return refusal(result);
  const message = result.erasedHeader ? `${done} Its Authorization header is erased.` : done;
  return Response.json({ success: true, message, destination: result.destination });
}

/** The main webhook's own calls give no `destination`. */
const messageOnly = (result: ChangeResult, message: string): Response =>
  replyTo(result.ok ? { ...result, destination: undefined } : result, message);

async function fromListing(
  c: Context<StaffEnv>,
  reply: (listing: Destinations) => object,
): Promise<Response> {
  const listing = await c.var.desk.destinations();
  return listing.ok ? Response.json(reply(listing)) : refusal(listing);
}

const idIn = (c: Context): number => Number(c.req.param("id"));

async function test(c: Context<StaffEnv>, id: number, asked: string): Promise<Response> {
  const sample = keyIn(testSamples, asked.trim().toUpperCase());
  if (!sample) return refusal(failure(400, "The route must be A, B or C."));
  const result = await c.var.desk.sendTest(id, sample);
  return result.ok ? Response.json(result.test) : refusal(result);
}

export const destinationsApi = new Hono<StaffEnv>()
  .get("/destinations", staffOnly, (c) =>
    fromListing(c, ({ destinations, email, visitorEmail }) => ({
      destinations,
      email,
      visitorEmail,
    })),
  )
  .post("/destinations", staffOnly, async (c) =>
    replyTo(
      await c.var.desk.addDestination(await jsonBody(c.req.raw)),
      "The destination is added. It starts with the next event.",
    ),
  )
  .patch("/destinations/:id{[0-9]+}", staffOnly, async (c) =>
    replyTo(await c.var.desk.changeDestination(idIn(c), await jsonBody(c.req.raw)), "Saved."),
  )
  .delete("/destinations/:id{[0-9]+}", staffOnly, async (c) =>
    messageOnly(await c.var.desk.removeDestination(idIn(c)), "The destination is removed."),
  )
  .post("/destinations/:id{[0-9]+}/secret", staffOnly, async (c) =>
    replyTo(await c.var.desk.replaceSigningSecret(idIn(c)), secretReplaced),
  )
  .post("/destinations/:id{[0-9]+}/test", staffOnly, (c) =>
    test(c, idIn(c), c.req.query("route") ?? "A"),
  )
  .get("/deliveries/:id{[0-9]+}", staffOnly, async (c) => {
    const result = await c.var.desk.bodyOf(idIn(c));
    return result.ok ? c.json({ body: result.body }) : refusal(result);
  })

  .get("/webhook-url", staffOnly, (c) =>
    fromListing(c, ({ destinations: [main] }) => ({
      url: main?.url,
      signingSecret: main?.signingSecret,
      changedAt: main?.changedAt,
      paused: main?.paused,
    })),
  )
  .post("/webhook-url", staffOnly, async (c) => {
    const { url = "" } = await jsonBody(c.req.raw);
    return messageOnly(
      await c.var.desk.changeDestination(mainWebhookId, { url }),
      webhookUpdatedMessage,
    );
  })
  .delete("/webhook-url", staffOnly, async (c) =>
    messageOnly(
      await c.var.desk.turnWebhookOff(),
      "The webhook is off. Leads are still stored, and wait for a new URL.",
    ),
  )
  .post("/webhook-secret", staffOnly, async (c) =>
    messageOnly(await c.var.desk.replaceSigningSecret(mainWebhookId), secretReplaced),
  )
  .get("/test-webhook", staffOnly, (c) => {
    const asked = c.req.query("route")?.trim();
    return asked ? test(c, mainWebhookId, asked) : fromListing(c, () => testInstructions);
  });
