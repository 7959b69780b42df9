import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { leadEvents } from "#domain/delivery/delivery.ts";
import {
  act,
  addDestination,
  correct,
  desk,
  drain,
  eventsIn,
  fakeHost,
  fileOf,
  listed,
  patchLead,
  rows,
  staffCall,
  submit,
} from "#tests/support/worker.ts";

const customer = { firstName: "Renée", email: "Renée@example.com", cellPhone: "(303) 555-0142" };
const asContact = {
  employerContactName: "Renée Boss",
  employerEmail: "RENÉE@example.com",
  employerPhone: "303.555.0142",
  employerBusinessName: "Example Camp",
};

const phonedIn = async (json) => (await staffCall("/api/leads", { json })).json();
const listFor = ({ reference }) => desk((staff) => staff.personLeads(reference));
const referencesOf = (leads) => leads.map(({ reference }) => reference);

async function erase(person, ticked) {
  const { asOf } = await listFor(person);
  return desk((staff) => staff.erasePerson(person.reference, referencesOf(ticked), asOf));
}

async function everythingStored() {
  const { results } = await env.DB.prepare(
    "select name from sqlite_master where type = 'table' and name not glob '_*' and name not glob 'sqlite*'",
  ).all();
  return JSON.stringify(await Promise.all(results.map(({ name }) => rows(name))));
}

test("the list has every lead that shares an address or a number, with the reason, and only the present address is ticked", async () => {
  const person = await submit({ ...customer, cellPhone: "" });
  const again = await submit({ ...customer, email: "RENÉE@EXAMPLE.COM", name: "autofill" });
  const caller = await phonedIn({ firstName: "R", cellPhone: "+1 303 555 0142" });
  const moved = await submit({ email: "renée@example.com", city: "Waco" });
  await correct(moved, { email: "elsewhere@example.com", city: "Waco" });
  const employee = await submit({
    ...asContact,
    email: "guard@example.com",
    workPhone: "3035550142",
  });
  await submit({ email: "stranger@example.com", cellPhone: "203-555-0142" });

  const { leads } = await listFor(person);
  const byReference = Object.fromEntries(leads.map((each) => [each.lead.data.reference, each]));
  expect(byReference).toMatchObject({
    [person.reference]: { isSure: true, isContactOnly: false },
    [again.reference]: { isSure: true, isContactOnly: false },
    [caller.reference]: { isSure: false, reasons: ["Has the number +1 303 555 0142"] },
    [moved.reference]: {
      isSure: false,
      reasons: expect.arrayContaining(["Once had the address renée@example.com"]),
    },
    [employee.reference]: { isSure: true, isContactOnly: true },
  });
  expect(leads).toHaveLength(5);
  expect(referencesOf((await fileOf(caller)).sameNumber)).toEqual(referencesOf([employee, again]));
});

test("only what is ticked is downloaded or erased", async () => {
  const person = await submit(customer);
  const caller = await phonedIn({ firstName: "Renée", cellPhone: "303-555-0142" });
  const colleague = await submit({ firstName: "Sam", workPhone: "303-555-0142 x12" });
  const stranger = await submit({ firstName: "Lee", email: "lee@example.com" });
  const download = (...ticked) =>
    staffCall(
      `/api/leads/${person.reference}/person?${ticked.map(({ reference }) => `ticked=${reference}`).join("&")}`,
    );
  const downloaded = async (...ticked) =>
    (await (await download(...ticked)).json()).leads.map(({ lead }) => lead.reference);
  expect(await downloaded()).toEqual([person.reference]);
  expect(await downloaded(person, caller, stranger)).toEqual(referencesOf([caller, person]));
  expect((await download({ reference: "" })).status).toBe(400);

  expect(await erase(person, [person, caller, stranger])).toMatchObject({ leads: 2, contacts: 0 });
  expect(referencesOf(await listed())).toEqual(referencesOf([stranger, colleague]));
  expect(await everythingStored()).not.toMatch(/ren[ée]e/i);
});

test("where the person is only another lead's contact, those fields alone go, from every copy", async () => {
  const { id } = await addDestination("crm", { events: Object.keys(leadEvents) });
  const person = await submit(customer);
  const present = await submit({ ...asContact, email: "guard@example.com" });
  await submit({ ...asContact, email: "guard@example.com" });
  await patchLead(present, { employerContactName: "Renée B.", city: "Waco" });
  const former = await submit({ ...asContact, email: "coach@example.com" });
  const successor = {
    employerContactName: "Bo",
    employerEmail: "bo@example.com",
    employerPhone: "",
  };
  await patchLead(former, successor);
  fakeHost(({ body }) => new Response(body.slice(body.indexOf("employerContactName"))));
  await drain(undefined, id);

  const { file } = await desk((staff) =>
    staff.exportPerson(person.reference, [present.reference, former.reference]),
  );
  expect(file).toEqual({
    leads: [],
    employerContactOf: [
      { reference: former.reference },
      {
        reference: present.reference,
        employerContactName: "Renée B.",
        employerEmail: asContact.employerEmail,
        employerPhone: asContact.employerPhone,
      },
    ],
  });

  expect(await erase(person, [person, present, former])).toMatchObject({ leads: 1, contacts: 2 });
  expect(await everythingStored()).not.toMatch(/ren[ée]e|303\D?555/i);
  expect(await listed()).toMatchObject([
    successor,
    {
      email: "guard@example.com",
      city: "Waco",
      employerBusinessName: "Example Camp",
      employerEmail: "",
    },
  ]);
  expect((await fileOf(present)).timeline).toMatchObject([
    { kind: "contact_erased" },
    { changes: [{ to: "Waco" }] },
    {},
  ]);
  const requests = fakeHost();
  await drain(undefined, id);
  expect(
    eventsIn(requests)
      .map(({ type }) => type)
      .toSorted(),
  ).toEqual(["lead.deleted", "lead.updated", "lead.updated"]);
});

test("nothing is erased if a ticked lead has changed since the owner saw it", async () => {
  const person = await submit(customer);
  const { asOf } = await listFor(person);
  await scheduler.wait(2);
  await act(person, "status", { status: "won", wonCents: "700" });
  const erased = await desk((staff) =>
    staff.erasePerson(person.reference, [person.reference], asOf),
  );
  expect([erased.status, (await listed()).length]).toEqual([409, 1]);
});
