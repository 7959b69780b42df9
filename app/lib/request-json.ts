export class HttpError extends Error {
  readonly status: number;
  readonly body: string;

  constructor({ status, statusText }: Response, body: string) {
    super(`${status}: ${body || statusText}`);
    this.status = status;
    this.body = body;
  }

  /** What the API said, if the reply came from the API and not from something in front of it. */
  get refusal(): { message?: string; errors?: Record<string, string> } {
    try {
      return JSON.parse(this.body) ?? {};
    } catch {
      return {};
    }
  }

  /** The status, with the API's own message in place of its JSON. */
  get summary(): string {
    const { message } = this.refusal;
    return message ? `${this.status}: ${message}` : this.message;
  }
}

type Options = {
  method?: "POST" | "PATCH" | "DELETE";
  body?: unknown;
  headers?: Record<string, string>;
};

/** Sends cookies, reads JSON, never retries, and throws an `HttpError` on any failing status. */
export async function requestJson<Reply>(path: string, options?: Options): Promise<Reply>;
export async function requestJson<Reply>(
  path: string,
  options: Options & { emptyOn401: true },
): Promise<Reply | null>;
export async function requestJson(
  path: string,
  { method, body, headers, emptyOn401 }: Options & { emptyOn401?: true } = {},
): Promise<unknown> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), 30_000);
  const response = await fetch(path, {
    method,
    credentials: "include",
    headers: body ? { ...headers, "Content-Type": "application/json" } : headers,
    body: JSON.stringify(body),
    signal: giveUp.signal,
  });
  if (response.status === 401 && emptyOn401) return null;
  if (!response.ok) throw new HttpError(response, await response.text());
  return response.json();
}
