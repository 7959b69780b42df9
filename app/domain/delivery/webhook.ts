export type Webhook = {
  url: string;
  signingSecret: string;
  changedAt: string | null;
  paused: boolean;
};

export const testSamples = { A: "Individual", B: "Employer", C: "General contact" };
export type TestSample = keyof typeof testSamples;
export type TestInstructions = { message: string; examples: string[] };
export type TestResult = {
  success: boolean;
  message: string;
  status: number | null;
  response: string;
  data: unknown;
};

export const emptyWebhookUrlMessage = "Please enter a webhook URL";
export const webhookUpdatedMessage = "Webhook URL updated successfully!";
