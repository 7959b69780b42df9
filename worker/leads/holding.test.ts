import { expect, test } from "vitest";
import { leadEvents } from "#domain/delivery/delivery.ts";
import {
  act,
  addDestination,
  askForCall,
  correct,
  deleteHeld,
  drain,
  dueLeads,
  eventsIn,
  fakeHost,
  fileOf,
  listed,
  rows,
  submit,
} from "#tests/support/worker.ts";

const links = ["https://www.a.example/x", "www.b.example", "HTTP://c.example"];
const statusOf = async (lead) => (await fileOf(lead)).work.status;

test("a third link holds a lead, wherever it is typed, and nothing is sent about it", async () => {
  const inMessage = await submit({ message: links.join(" and ") });
  const spread = await submit({ message: links[0], city: links[1], lastName: links[2] });
  expect([await statusOf(inMessage), await statusOf(spread), await rows("outbox")]).toEqual([
    "held",
    "held",
    [],
  ]);
  expect((await fileOf(inMessage)).heldReason).toMatch(/3 links/);

  const attribution = { landingPage: links[0], referrer: links[1] };
  const honest = await submit({ message: links.slice(0, 2).join(" "), attribution });
  expect(await statusOf(honest)).toBe("new");
  await correct(honest, { message: links.join(" ") });
  expect([await statusOf(honest), await rows("outbox")]).toEqual(["held", []]);

  await act(honest, "release");
  await correct(honest, { message: links.join(" "), city: "Waco" });
  expect(await statusOf(honest)).toBe("new");
});

test("staff hold a lead as spam: what waits is dropped, those who knew are told, and only staff release it", async () => {
  const { id } = await addDestination("crm", { events: Object.keys(leadEvents) });
  const requests = fakeHost();
  const news = async () => (
    await drain(undefined, id),
    eventsIn(requests.splice(0)).map(({ type, data }) => `${type} ${data.status ?? ""}`.trim())
  );
  const waitingForMain = async () =>
    (await rows("outbox")).filter((row) => row.destination_id === 1).length;
  const lead = await submit();
  await askForCall(lead);
  await news();

  await act(lead, "hold");
  await submit();
  expect([await listed(), await dueLeads(), await waitingForMain(), await news()]).toEqual([
    [],
    [],
    0,
    ["lead.updated held"],
  ]);

  await act(lead, "release");
  expect([await dueLeads(), await waitingForMain(), await news()]).toEqual([
    [lead.reference],
    2,
    ["lead.updated new"],
  ]);

  await act(lead, "hold");
  await deleteHeld([lead.reference]);
  expect(await news()).toEqual(["lead.deleted"]);
});

test("a won lead cannot be held, so a specialist cannot delete it that way", async () => {
  const lead = await submit();
  await act(lead, "status", { status: "won" });
  expect([(await act(lead, "hold")).status, await statusOf(lead)]).toEqual([409, "won"]);
});
