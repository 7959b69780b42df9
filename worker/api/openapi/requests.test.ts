import * as fc from "fast-check";
import { expect, test } from "vitest";
import { allows, operations, send } from "#tests/support/openapi-client.ts";
import { schemaIn } from "#tests/support/openapi.ts";
import { addDestination, employer, hookUrl, individual, visitor } from "#tests/support/worker.ts";

const seed = 20_270_108;
const bodyOf = (id) => schemaIn(operations[id].requestBody);
const unknownId = "juggling";

function textOf({ format, pattern }, length) {
  if (format === "idn-email") return "@example.com".padStart(length, "a");
  if (format === "uri") return `${hookUrl}/${crypto.randomUUID()}`.padEnd(length, "a");
  // A limit counts characters, and this one is two UTF-16 units.
  return new RegExp(pattern ?? "", "u").test("🏊") ? "🏊".repeat(length) : "a".repeat(length);
}

/** Values at the limits that a schema states, and just past them. */
function edgesOf(schema) {
  const { anyOf, items, propertyNames, maxLength, minimum, maximum, format } = schema;
  if (anyOf)
    return {
      at: anyOf.flatMap((each) => edgesOf(each).at),
      past: edgesOf(anyOf[0]).past.filter((value) => String(value).trim()),
    };
  if ("const" in schema) return { at: [schema.const], past: [schema.const ? unknownId : true] };
  if (schema.enum) return { at: schema.enum, past: [unknownId] };
  if (items) {
    const { at, past } = edgesOf(items);
    return { at: [at], past: [past, ...(schema.minItems ? [[]] : [])] };
  }
  if (propertyNames) {
    const [ids, { at, past }] = [propertyNames.enum, edgesOf(schema.additionalProperties)];
    return {
      at: at.map((value) => Object.fromEntries(ids.map((id) => [id, value]))),
      past: [{ [unknownId]: 1 }, ...past.map((value) => ({ [ids[0]]: value }))],
    };
  }
  if (format === "date")
    return { at: ["2000-01-01", "2099-12-31"], past: ["1999-12-31", "2100-01-01", "2027-02-29"] };
  if (format === "date-time")
    return { at: ["1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z"], past: ["1969-12-31T23:59:59Z"] };
  if (maximum) return { at: [minimum, maximum], past: [minimum - 1, maximum + 1, 1.5] };
  if (schema.type === "boolean") return { at: [true, false], past: [unknownId] };
  const wordless = schema.minLength ? ["", " "] : [];
  return {
    at: maxLength ? [textOf(schema, maxLength)] : [],
    past: [...wordless, ...(maxLength ? [textOf(schema, maxLength + 1)] : [])],
  };
}

// These find a limit that the document leaves out.
const strays = [
  null,
  "",
  " ",
  "é",
  unknownId,
  "a".repeat(6000),
  -1,
  1e15,
  [],
  ["lowest", "lowest"],
  { lifeguard: 10_001 },
  { lifeguard: "many" },
  `${"a".repeat(300)}@example.com`,
  `${hookUrl}/${"a".repeat(3000)}`,
  "ftp://hooks.example.com/",
  "a ".repeat(20),
  "a ".repeat(21),
  "a-".repeat(20) + "a",
];

// Half of a character in a failure's message would break the test runner's socket.
const labelOf = (name, value) => `${name}: ${JSON.stringify(value).slice(0, 60).toWellFormed()}`;

/** Tries each field at and past its limits. `request` puts a field's value into a valid request. */
async function expectAgreement(fields, request, { forgiven = [], mostIds } = {}) {
  for (const [name, schema] of Object.entries(fields)) {
    const { at, past } = edgesOf(schema);
    const inside = [
      ...new Set([...at.slice(0, mostIds), ...strays.filter((value) => allows(schema, value))]),
    ];
    for (const value of inside) {
      const label = labelOf(name, value);
      expect(allows(schema, value), label).toBe(true);
      expect(await request(name, value), label).toMatchObject({ status: 200 });
    }
    for (const value of past) {
      const label = labelOf(name, value);
      expect(allows(schema, value), label).toBe(false);
      if (!forgiven.includes(name))
        expect(await request(name, value), label).toMatchObject({ status: 400 });
    }
  }
}

/** Each field of a body that has several forms, with the first form that has it. */
function fieldsOf({ anyOf }) {
  const entries = anyOf
    .toReversed()
    .flatMap(({ properties: { formType, ...fields } }) =>
      Object.entries(fields).map(([name, schema]) => [name, schema, formType.const]),
    );
  return {
    fields: Object.fromEntries(entries),
    typeWith: Object.fromEntries(entries.map(([name, , type]) => [name, type])),
  };
}

const validOf = (formType) => ({ ...visitor, ...{ individual, employer }[formType] });
const caller = {
  firstName: "Pat",
  lastName: "Rivera",
  email: "pat@example.com",
  cellPhone: "202-555-0100",
};

test("the form's call takes each field at its limits, and refuses it past them", async () => {
  const { fields, typeWith } = fieldsOf(bodyOf("submitLead"));
  const submit = (name, value) =>
    send("submitLead", { json: { ...validOf(typeWith[name]), [name]: value } });
  // What a link or a script carried never costs a visitor their lead.
  const carried = [
    "offer",
    "pricingOptions",
    "exactCourse",
    "quoteLines",
    "quoteInstructor",
    "subject",
    "edition",
    "attribution",
  ];
  // Every id is tried below, in a change to a lead, which is quicker and drops none in silence.
  await expectAgreement(fields, submit, { forgiven: carried, mostIds: 3 });
  for (const count of edgesOf(fields.quoteLines).past.slice(1))
    expect(await submit("quoteLines", count)).toMatchObject({ status: 400 });
});

test("the form's call requires just what the document does", async () => {
  for (const { properties, required } of bodyOf("submitLead").anyOf) {
    const valid = validOf(properties.formType.const);
    expect(Object.keys(valid).toSorted()).toEqual(required.toSorted());
    expect(await send("submitLead", { json: valid })).toMatchObject({ status: 200 });
    for (const name of required) {
      const { errors } = await send("submitLead", { json: { ...valid, [name]: undefined } });
      expect(errors).toHaveProperty(name);
    }
  }
});

test("a change to a lead takes each field at its limits, and refuses it past them", async () => {
  const { reference } = await send("addLead", { json: caller });
  const { typeWith } = fieldsOf(bodyOf("addLead"));
  const statusWith = { wonCents: "won", lostReason: "lost" };
  await expectAgreement(bodyOf("changeLead").properties, (name, value) =>
    send("changeLead", {
      at: reference,
      json: { ...caller, formType: typeWith[name], status: statusWith[name], [name]: value },
    }),
  );
});

test.for([
  ["addLead", {}],
  ["addLead", { firstName: "Pat" }],
  ["addLead", { email: "pat@example.com" }],
  ["addLead", { firstName: "", email: "pat@example.com" }],
  ["addLead", { lastName: "Rivera", whatsappNumber: "202-555-0100" }],
  ["addLead", { ...caller, companyName: "Example Camp" }],
  ["addLead", { ...caller, companyName: "Example Camp", courseInterest: "lifeguard" }],
  ["addLead", { ...caller, companyName: "Example Camp", formType: "contact" }],
  ["addLead", { ...caller, consent: true }],
  ["addLead", { ...caller, status: "won" }],
  ["changeLead", {}],
  ["changeLead", { reference: "other" }],
  ["addDestination", { name: "Sheet" }],
  ["addDestination", { url: hookUrl }],
  ["setWebhookUrl", {}],
])("%s takes %j only if the document does", async ([id, json]) => {
  const { reference } = await send("addLead", { json: { ...caller, city: "Waco" } });
  const { status } = await send(id, { at: reference, json });
  expect(status).toBe(allows(bodyOf(id), json) ? 200 : 400);
});

test.for(["submitLead", "addLead"])("%s takes any mix of values at their limits", async (id) => {
  const bodies = bodyOf(id).anyOf.map(({ properties, required = [] }) =>
    fc.record(
      Object.fromEntries(
        Object.entries(properties)
          .map(([name, schema]) => [name, edgesOf(schema).at])
          // Which exact courses fit depends on the course, which the document says in words.
          .filter(([name, values]) => values.length > 0 && name !== "exactCourse")
          .map(([name, values]) => [name, fc.constantFrom(...values)]),
      ),
      { requiredKeys: required },
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(...bodies), async (answers) => {
      const json = { ...answers, cellPhone: caller.cellPhone };
      fc.pre(allows(bodyOf(id), json));
      expect(await send(id, { json })).toMatchObject({ status: 200 });
    }),
    { seed, numRuns: 30, endOnFailure: true },
  );
});

test("the calls for destinations take each field at its limits, and refuse it past them", async () => {
  await expectAgreement(bodyOf("addDestination").properties, async (name, value) => {
    const added = await send("addDestination", {
      json: { name: "Sheet", url: hookUrl, [name]: value },
    });
    if (added.destination) await send("removeDestination", { at: added.destination.id });
    return added;
  });
  for (const id of ["changeDestination", "setWebhookUrl"])
    await expectAgreement(bodyOf(id).properties, (name, value) =>
      send(id, { at: 1, json: { [name]: value } }),
    );
});

test.for(["listLeads", "getLead", "testDestination"])(
  "%s takes each parameter at its limits, and refuses it past them",
  async (id) => {
    const at =
      id === "testDestination"
        ? (await addDestination("sheet")).id
        : (await send("addLead", { json: caller })).reference;
    const { cursor, ...others } = Object.fromEntries(
      operations[id].parameters
        .filter((each) => each.in === "query")
        .map(({ name, schema }) => [name, schema]),
    );
    const ask = (name, value) => send(id, { at, query: { [name]: value ?? "" } });
    await expectAgreement(others, ask);
    const place = id === "getLead" ? "1_" : "";
    for (const value of cursor
      ? ["", unknownId, ...[15, 16].map((digits) => place + "9".repeat(digits))]
      : [])
      expect((await ask("cursor", value)).status, value).toBe(allows(cursor, value) ? 200 : 400);
  },
);
