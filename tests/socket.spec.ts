import { once } from "node:events";
import * as fc from "fast-check";
import { WebSocket } from "ws";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

async function connect(site, address = crypto.randomUUID()) {
  const socket = new WebSocket(`${site.origin.replace("http", "ws")}/ws`, {
    headers: { "CF-Connecting-IP": address },
  });
  const received = [];
  socket.on("message", (frame) => received.push(JSON.parse(frame)));
  await once(socket, "open");
  const closed = once(socket, "close").then(([code, reason]) => [code, String(reason)]);
  return {
    socket,
    received,
    closed,
    say: (content) => socket.send(JSON.stringify({ action: "message", content })),
  };
}

test("each client gets its welcome and its own echoes, in order", async ({ site }) => {
  const clients = await Promise.all([connect(site), connect(site)]);
  const sent = clients.map((_, client) => Array.from({ length: 50 }, (_, n) => `${client}:${n}`));
  for (let n = 0; n < 50; n++) clients.forEach(({ say }, client) => say(sent[client][n]));
  for (const [client, { received, socket, closed }] of clients.entries()) {
    await expect.poll(() => received.length).toBe(51);
    expect(received[0]).toMatchObject({ type: "welcome", data: { colo: expect.any(String) } });
    expect(received.slice(1)).toMatchObject(
      sent[client].map((content) => ({ type: "echo", data: { action: "message", content } })),
    );
    socket.close();
    expect((await closed)[0]).toBe(1000);
  }
});

test("any frame within the limits gets an answer, and the socket stays open", async ({ site }) => {
  const { socket, received, say } = await connect(site);
  const noise = await fc.sample(
    fc.oneof(fc.json(), fc.string({ unit: "binary" }), fc.uint8Array()),
    {
      seed: 2027,
      numRuns: 150,
    },
  );
  const frames = [
    ...noise,
    '{"action":"dance"}',
    "null",
    `{"action":"message","content":${"[".repeat(30_000)}}`,
  ];
  for (const frame of frames) socket.send(frame);
  say("x".repeat(65_536 - JSON.stringify({ action: "message", content: "" }).length));
  await expect
    .poll(() => received.map(({ type }) => type))
    .toEqual(["welcome", ...frames.map(() => "error"), "echo"]);
  socket.close();
});

test("past a limit the socket closes with a reason", async ({ site }) => {
  const [large, chatty] = await Promise.all([connect(site), connect(site)]);
  large.say("é".repeat(32_768));
  for (let n = 0; n <= 200; n++) chatty.say(n);
  expect(await large.closed).toEqual([1009, expect.stringContaining("64 KB")]);
  expect(await chatty.closed).toEqual([1008, expect.stringContaining("200 messages")]);
  expect(chatty.received).toHaveLength(201);
});

test("a connection is closed once it has been sent 16 MB, whether or not it reads", async ({
  site,
}) => {
  const { socket, received, closed } = await connect(site);
  // Each number is echoed in full, so a small message brings a large reply.
  const frame = `{"action":"message","content":[${Array(12_000).fill("1e20")}]}`;
  socket.pause();
  for (let n = 0; n < 100; n++) socket.send(frame);
  socket.resume();
  expect(await closed).toEqual([1008, expect.stringContaining("16 MB")]);
  expect(JSON.stringify(received).length / 2 ** 20).toBeCloseTo(16, 0);
});

test("one address may open 60 sockets a minute, and a plain request is told how to connect", async ({
  site,
  request,
}) => {
  await expect.poll(() => new Date().getSeconds(), { timeout: 30_000 }).toBeLessThan(45);
  const address = crypto.randomUUID();
  for (let n = 0; n < 60; n++) (await connect(site, address)).socket.close();
  await expect(connect(site, address)).rejects.toThrow("429");
  expect((await request.get("/ws")).status()).toBe(426);
});

test("the debugger connects, times an echo, clears, and disconnects for good", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/websocket-debug");
  const [status, log] = [page.getByRole("status"), page.getByRole("log")];
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.getByLabel("Message", { exact: true }).fill("<b>hello</b>");
  await press("Send");
  await expect(log).toContainText("Not sent");

  await press("Connect");
  await expect(status).toHaveText("open");
  await expect(page.getByText(/^Data center \w+/)).toBeVisible();
  await press("Send");
  await expect(log.getByRole("listitem").last()).toContainText(
    /Round trip [\d.]+ ms[^]*"content": "<b>hello<\/b>"/,
  );
  await expectAccessible(page);

  await press("Clear");
  await press("Disconnect");
  await expect(log.getByRole("listitem")).toHaveText([/Closed with code 1000/]);
  await page.clock.runFor(20_000);
  await expect(status).toHaveText("closed");
  await expect(log.getByRole("listitem")).toHaveCount(1);
});

test("the debugger tries again every 5 s, five times", async ({
  page,
  startSite,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection|ERR_CONNECTION/);
  const site = await startSite();
  await page.clock.install();
  await visit(page, `${site.origin}/websocket-debug`);
  await page.getByRole("button", { name: "Connect", exact: true }).click();
  await expect(page.getByRole("status")).toHaveText("open");
  await page.clock.pauseAt(Date.now() + 60_000);
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await site.stop();

  for (let attempt = 1; attempt <= 5; attempt++) {
    await expect(page.getByRole("log")).toContainText(`attempt ${attempt} of 5`);
    await page.clock.runFor(4900);
    expect(sockets).toBe(attempt - 1);
    await page.clock.runFor(100);
  }
  await expect(page.getByRole("log")).toContainText("Gave up");
  await page.clock.runFor(60_000);
  expect(sockets).toBe(5);
  await expect(page.getByRole("status")).toHaveText("error");
});

test("the debugger sends raw text, and flags a message that gets no answer", async ({ page }) => {
  let isFrozen = false;
  await page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => isFrozen || server.send(frame));
  });
  await page.clock.install();
  await visit(page, "/websocket-debug");
  await page.getByRole("button", { name: "Connect", exact: true }).click();
  const entries = page.getByRole("log").getByRole("listitem");
  await expect(entries.last()).toContainText("welcome");
  await page.getByLabel(/^Raw/).check();
  async function send(text) {
    await page.getByLabel("Message", { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
  await send("{not json");
  await expect(entries.last()).toContainText(/"type": "error".*not valid JSON/s);

  isFrozen = true;
  await send("anyone there");
  await page.clock.runFor(5000);
  await expect(entries.filter({ hasText: "No answer within 5 s" })).toHaveText([/anyone there/]);
});
