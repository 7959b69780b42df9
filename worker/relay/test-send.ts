import type { Result } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import type { TestResult, TestSample } from "#domain/delivery/delivery.ts";
import { withSummary } from "#domain/lead/describe.ts";
import { completeAnswers } from "#domain/lead/lead.ts";
import { answersSchemaOf } from "#domain/lead/schema.ts";
import { day } from "#domain/time/durations.ts";
import type { DestinationRow } from "#worker/db/schema.ts";
import type { Env } from "#worker/env.ts";
import { senderOf, sendOnce } from "./senders.ts";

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

const sampleAnswers: Record<TestSample, object> = {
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

/** Sends made-up data shaped like a real lead, and stores nothing. */
export async function sendTest(
  env: Env,
  catalogue: Catalogue,
  destination: DestinationRow,
  sample: TestSample,
): Promise<Result<{ test: TestResult }>> {
  const { addressOf, notSetUp, describeTest } = senderOf(destination);
  if (addressOf(env, destination) === null) return notSetUp;

  const timestamp = new Date().toISOString();
  const certificationDate = new Date(Date.now() + 30 * day).toISOString().slice(0, 10);
  const answers = answersSchemaOf(catalogue).parse({
    ...sampleVisitor,
    certificationDate,
    ...sampleAnswers[sample],
  });
  const data = withSummary(
    {
      reference: `TEST-${sample}`,
      submittedAt: timestamp,
      revision: 1,
      ...completeAnswers(catalogue, answers),
      botCheck: "off",
    },
    catalogue,
  );
  const body = JSON.stringify({ type: "test", timestamp, data });

  const { wasAccepted, url, status, reply } = await sendOnce(env, destination, {
    messageId: `msg_test_${crypto.randomUUID()}`,
    body,
  });
  const message = describeTest(wasAccepted, sample);
  return { ok: true, test: { success: wasAccepted, message, url, status, response: reply, data } };
}
