export const testSamples = { A: "Individual", B: "Employer", C: "General contact" };
export type TestSample = keyof typeof testSamples;
export type TestInstructions = { message: string; examples: string[] };
export type TestResult = {
  success: boolean;
  message: string;
  /** The URL or the e-mail address that was tried. */
  url: string;
  status: number | null;
  response: string;
  data: unknown;
};
