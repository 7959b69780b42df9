import { expect } from "vitest";
import { checkerOf, operationsIn } from "./openapi.ts";
import { call, staffKey } from "./worker.ts";

export const document = await (await call("/api/openapi.json")).json();
export const { allows, faultsIn } = checkerOf(document);
export const operations = Object.fromEntries(
  operationsIn(document.paths).map((operation) => [operation.operationId, operation]),
);

/** Calls an operation by its id, and fails unless the document has the reply's status and shape. */
export async function send(id, { at, query = "", key = staffKey, headers, ...options } = {}) {
  const { path, method, responses } = operations[id];
  const reply = await call(`${path.replace(/\{\w+\}/, at)}?${new URLSearchParams(query)}`, {
    ...options,
    method,
    headers: { Authorization: `Bearer ${key}`, ...headers },
  });
  const { status } = reply;
  expect(Object.keys(responses), id).toContain(String(status));
  if (!responses[status].content?.["application/json"]) return { status, text: await reply.text() };
  const body = await reply.json();
  expect(faultsIn(responses[status], body), `${id} ${status}`).toEqual([]);
  return { ...body, status };
}
