/** Each message under its field's dotted name. */
export type FieldErrors = Record<string, string>;

/** An expected failure, with the HTTP status and the words that its caller passes on. */
export type Failure = {
  ok: false;
  status: 400 | 401 | 403 | 404 | 409 | 410 | 413 | 415 | 426 | 429 | 503;
  message: string;
  errors?: FieldErrors;
};

export type Result<Value = unknown> = ({ ok: true } & Value) | Failure;

export function failure(status: Failure["status"], message: string, errors?: FieldErrors): Failure {
  return { ok: false, status, message, errors };
}

/** The first field's message speaks for all, where there is room for only one. */
export function invalidInput(errors: FieldErrors): Failure {
  return failure(400, Object.values(errors)[0] ?? "That is not valid.", errors);
}
