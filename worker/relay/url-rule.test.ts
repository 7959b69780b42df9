import { expect, test } from "vitest";
import { webhookUrlProblem } from "./url-rule.ts";

const live = { localMode: false, ownOrigins: ["https://www.site.example", null] };
const local = { localMode: true, ownOrigins: ["http://127.0.0.1:8787"] };

test.for(["https://hooks.zapier.com/hooks/catch/1/a/", "HTTPS://Example.com:8443/a?b=c"])(
  "%s is allowed",
  (url) => {
    expect(webhookUrlProblem(url, live)).toBeNull();
  },
);

test.for([
  ["example.com/hook", /starting with https/],
  ["https://example.com/a b", /no spaces/],
  ["http://example.com/", /https/],
  ["http://127.0.0.1:9000/", /https/],
  ["https://user:pass@example.com/", /password/],
  ["https://WWW.site.example./api/contact", /this site/],
  ["https://localhost/", /public host/],
  ["https://printer.local./", /public host/],
  ["https://192.0.2.1/", /public host/],
  ["https://0x7f000001/", /public host/],
  ["https://[2001:db8::1]/", /public host/],
  [`https://example.com/${"a".repeat(2048)}`, /2,048/],
])("URL %# is refused with its reason", ([url, reason]) => {
  expect(webhookUrlProblem(url, live)).toMatch(reason);
});

test("local mode adds loopback over http, and nothing else", () => {
  expect(webhookUrlProblem("http://localhost:9000/hook", local)).toBeNull();
  expect(webhookUrlProblem("http://localhost:8787/hook", local)).toMatch(/this site/);
  expect(webhookUrlProblem("http://192.0.2.1/hook", local)).toMatch(/https/);
});
