import { Download } from "lucide";
import type { ReactNode } from "react";
import { href, useSearchParams } from "react-router";
import { filtersIn } from "#app/features/staff/links.ts";
import { SelectBox, TextBox, titlesOf } from "#app/features/staff/text-box.tsx";
import { useAssignable, useIsOwner } from "#app/features/staff/use-actor.ts";
import { keysOf } from "#app/lib/objects.ts";
import type { FieldErrors } from "#app/lib/result.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";
import { allButHeld, filterLabels, filterOptions, type FilterName } from "./filter-options.ts";
import { useFilterForm } from "./use-filter-form.ts";

const dates = ["from", "to", "wonFrom", "wonTo"] as const;

/** Only a link sets these. Each shows as a box to untick. */
const linked = ["won", "sameEmailAs", "updatedSince"] as const;

const inPlainView = ["q", "status", "sort"];

export function InboxFilters({ errors = {} }: { errors?: FieldErrors }): ReactNode {
  const catalogue = useCatalogue();
  const [query] = useSearchParams();
  const { key, ...form } = useFilterForm();
  const options = filterOptions(catalogue, useAssignable());
  const othersSet = [...filtersIn(query).keys()].filter(
    (name) => !inPlainView.includes(name),
  ).length;
  const control = (
    name: string,
  ): { id: string; name: string; defaultValue: string; error?: string } => ({
    id: name,
    name,
    defaultValue: query.get(name) ?? "",
    error: errors[name],
  });

  const choice = (name: FilterName, blank: string): ReactNode => (
    <SelectBox
      {...control(name)}
      label={filterLabels[name]}
      blank={blank}
      options={options[name] ?? []}
    />
  );

  return (
    <form
      key={key}
      {...form}
      role="search"
      action={href("/staff/leads")}
      className="relative mb-3 grid grid-cols-2 items-end gap-x-3 gap-y-2 lg:grid-cols-[1fr_11rem_11rem]"
    >
      <div className="flex items-end gap-2 max-lg:col-span-2">
        <TextBox
          {...control("q")}
          type="search"
          label="Find a lead"
          placeholder="Name, phone, place, note…"
          className="flex-1"
        />
        <button className="button button-small button-solid">Search</button>
      </div>
      {choice("status", allButHeld)}
      <SelectBox
        {...control("sort")}
        label="Sort by"
        blank="Newest"
        options={titlesOf({ deadline: "Deadline", value: "Value" })}
      />
      <details open={keysOf(errors).length > 0} className="col-span-full">
        <summary className="link w-fit py-2">
          {othersSet > 0 ? `More filters (${othersSet} set)` : "More filters"}
        </summary>
        <div className="panel mt-1 grid grid-cols-2 items-end gap-3 p-4 lg:grid-cols-5">
          {choice("assignee", "Anyone")}
          <TextBox {...control("campaign")} label={filterLabels.campaign} />
          {choice("course", "Any")}
          {choice("type", "Any")}
          {dates.map((name) => (
            // With a `min`, a year that is only partly typed is invalid, and so is not applied.
            <TextBox
              key={name}
              {...control(name)}
              type="date"
              min="1000-01-01"
              label={filterLabels[name]}
            />
          ))}
          {choice("delivery", "Any")}
          <button className="button button-small button-solid">Apply Filters</button>
          {linked.map(
            (name) =>
              query.get(name) && (
                <label key={name} className="col-span-2 flex items-center gap-2">
                  <input type="checkbox" name={name} value={query.get(name) ?? ""} defaultChecked />{" "}
                  {filterLabels[name]}
                </label>
              ),
          )}
        </div>
      </details>
      {useIsOwner() && (
        <button
          formAction="/api/leads.csv"
          className="link col-span-full flex items-center gap-1.5 justify-self-end py-2 [details:not([open])+&]:absolute [details:not([open])+&]:right-0 [details:not([open])+&]:bottom-0"
        >
          <Icon of={Download} size={16} /> Export CSV
        </button>
      )}
    </form>
  );
}
