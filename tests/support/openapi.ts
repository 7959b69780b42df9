import { Ajv2020 } from "ajv/dist/2020.js";
import * as z from "zod/mini";

const formats = {
  date: (text) => z.iso.date().safeParse(text).success,
  "date-time": (text) => z.iso.datetime({ offset: true }).safeParse(text).success,
  "idn-email": /^[^@\s]+@[^@\s]+$/,
  uri: (text) => URL.canParse(text),
};

/** Checks requests, and replies and events, against the document. */
export function checkerOf(document) {
  const ajv = new Ajv2020({ strict: false, formats, inlineRefs: false });
  const localRefs = (schema, revive = (value) => value) =>
    JSON.parse(JSON.stringify(schema).replaceAll("#/components/schemas/", ""), (_, value) =>
      revive(value),
    );
  // Replies may gain fields, so the document leaves them open. Closed, they show any that it lacks.
  const closed = (value) => (value?.properties ? { additionalProperties: false, ...value } : value);
  for (const [name, schema] of Object.entries(document.components.schemas))
    ajv.addSchema(localRefs(schema, closed), name);
  const compiled = new Map();
  function faults(schema, value, revive) {
    if (!compiled.has(schema)) compiled.set(schema, ajv.compile(localRefs(schema, revive)));
    const validate = compiled.get(schema);
    return validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors;
  }
  return {
    allows: (schema, value) => faults(schema, value).length === 0,
    faultsIn: (described, value) => faults(schemaIn(described), value, closed),
  };
}

export const schemaIn = ({ content }) => content["application/json"].schema;

/** Each call and each event, with its method and its path or type. */
export const operationsIn = (table) =>
  Object.entries(table).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
    })),
  );
