import type { ReactNode } from "react";
import { Form, href, useSearchParams } from "react-router";
import { Field } from "#app/ui/field.tsx";
import { formTypes } from "#content/enquiry-form.ts";
import { leadStatuses } from "#domain/staff/desk.ts";

const filters = [
  { name: "status", label: "Status", any: "All but held", options: leadStatuses },
  { name: "type", label: "Type", any: "Any", options: Object.keys(formTypes) },
  { name: "delivery", label: "Delivery", any: "Any", options: ["undelivered"] },
];

export function InboxFilters(): ReactNode {
  const [query] = useSearchParams();
  return (
    // Keyed, so that the controls follow a filter that was set by a link.
    <Form
      key={String(query)}
      role="search"
      action={href("/staff")}
      className="mb-4 grid grid-cols-2 items-end gap-3 lg:grid-cols-[3fr_1fr_1fr_1fr_auto]"
    >
      <Field id="q" label="Name, e-mail, phone, company or reference" className="max-lg:col-span-2">
        {(control) => (
          <input
            {...control}
            name="q"
            type="search"
            defaultValue={query.get("q") ?? ""}
            className="input min-h-10 py-1"
          />
        )}
      </Field>
      {filters.map(({ name, label, any, options }) => (
        <Field key={name} id={name} label={label}>
          {(control) => (
            <select
              {...control}
              name={name}
              defaultValue={query.get(name) ?? ""}
              className="input min-h-10 py-1"
            >
              <option value="">{any}</option>
              {options.map((option) => (
                <option key={option} value={option}>
                  {option[0]?.toUpperCase() + option.slice(1)}
                </option>
              ))}
            </select>
          )}
        </Field>
      ))}
      <button className="button button-small button-solid">Search</button>
    </Form>
  );
}
