import { withSummary } from "#domain/lead/describe.ts";
import { completeAnswers } from "#domain/lead/record.ts";
import { answersSchema } from "#domain/lead/schema.ts";
import type { TestResult, TestRoute } from "#domain/staff/desk.ts";
import { day } from "#domain/time/durations.ts";
import { database } from "#worker/db/database.ts";
import { readEndpoint } from "#worker/db/endpoint.ts";
import type { Env } from "#worker/env.ts";
import { sendWebhook } from "./send.ts";

const sampleVisitor = {
  firstName: "Test",
  lastName: "Lead",
  email: "test.lead@example.com",
  cellPhone: "202-555-0100",
  city: "Sample City",
  state: "Sample State",
  country: "United States",
  message: "This is a test from the webhook page. It is not a real lead.",
};

const sampleAnswers: Record<TestRoute, object> = {
  A: { formType: "individual", courseInterest: "lifeguard", exactCourse: "lifeguard-waterfront" },
  B: {
    formType: "employer",
    companyName: "Sample Company",
    courseQuantities: { cpr_first_aid: 5 },
    quoteLines: { "waterfront-lifeguard": 12 },
    trainingMethod: "instructor_to_you",
    pricingMethod: "published_instructor_to_you",
  },
  C: { formType: "contact" },
};

/** Sends made-up data shaped like a real lead, and stores nothing. `null` if no URL is set. */
export async function sendTestWebhook(env: Env, route: TestRoute): Promise<TestResult | null> {
  const target = await readEndpoint(database(env));
  if (!target.url) return null;

  const timestamp = new Date().toISOString();
  const certificationDate = new Date(Date.now() + 30 * day).toISOString().slice(0, 10);
  const answers = answersSchema.parse({
    ...sampleVisitor,
    certificationDate,
    ...sampleAnswers[route],
  });
  const data = withSummary({
    reference: `TEST-${route}`,
    submittedAt: timestamp,
    ...completeAnswers(answers),
    botCheck: "off",
  });
  const body = JSON.stringify({ type: "test", timestamp, data });

  const { delivered, status, reply } = await sendWebhook(env, target, {
    id: `msg_test_${crypto.randomUUID()}`,
    body,
  });
  const message = `The receiver ${delivered ? "accepted" : "did not accept"} test route ${route}.`;
  return { success: delivered, message, status, response: reply, data };
}
