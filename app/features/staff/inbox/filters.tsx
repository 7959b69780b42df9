import { Download } from "lucide";
import type { ReactNode, SubmitEvent } from "react";
import { href, useNavigate, useSearchParams } from "react-router";
import { filtersIn, inboxHref } from "#app/features/staff/links.ts";
import { submitted } from "#app/features/staff/submitted.ts";
import { SelectBox, TextBox, titlesOf } from "#app/features/staff/text-box.tsx";
import { useAssignable, useIsOwner } from "#app/features/staff/use-actor.ts";
import { keysOf } from "#app/lib/objects.ts";
import type { FieldErrors } from "#app/lib/result.ts";
import { Icon } from "#app/ui/icon.tsx";
import { formTypes } from "#content/enquiry-form.ts";
import type { LeadStatus } from "#domain/staff/desk.ts";
import { assigneeOptions, courseOptions } from "./filter-options.ts";

const statusLabels: Record<"open" | LeadStatus, string> = {
  open: "Open",
  new: "New",
  contacted: "Contacted",
  won: "Won",
  lost: "Lost",
  held: "Held",
};

const dateLabels = {
  from: "Received from",
  to: "Received to",
  wonFrom: "Won from",
  wonTo: "Won to",
};

/** Only a link sets these. Each shows as a box to untick. */
const linkedLabels = {
  won: "Won on an unknown date",
  sameEmailAs: "One person's leads",
  updatedSince: "Changed since a time",
};

const inPlainView = ["q", "status", "sort"];

export function InboxFilters({ errors = {} }: { errors?: FieldErrors }): ReactNode {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const people = useAssignable();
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

  function search(event: SubmitEvent<HTMLFormElement>): void {
    // The export goes the plain way, with whatever the filters show at that moment.
    if (event.nativeEvent.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    void navigate(inboxHref(Object.fromEntries(filtersIn(new URLSearchParams(submitted(event))))));
  }

  return (
    // Keyed, so that the controls follow a filter that was set by a link.
    <form
      key={String(query)}
      role="search"
      action={href("/staff/leads")}
      onSubmit={search}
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
      <SelectBox
        {...control("status")}
        label="Status"
        blank="All but held"
        options={titlesOf(statusLabels)}
      />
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
          <SelectBox
            {...control("assignee")}
            label="Assigned to"
            blank="Anyone"
            options={assigneeOptions(people)}
          />
          <TextBox {...control("campaign")} label="Campaign or source" />
          <SelectBox {...control("course")} label="Course" blank="Any" options={courseOptions} />
          <SelectBox {...control("type")} label="Type" blank="Any" options={titlesOf(formTypes)} />
          {Object.entries(dateLabels).map(([name, label]) => (
            <TextBox key={name} {...control(name)} type="date" label={label} />
          ))}
          <SelectBox
            {...control("delivery")}
            label="Delivery"
            blank="Any"
            options={[["undelivered", "Undelivered"]]}
          />
          <button className="button button-small button-solid">Apply Filters</button>
          {Object.entries(linkedLabels).map(
            ([name, label]) =>
              query.get(name) && (
                <label key={name} className="col-span-2 flex items-center gap-2">
                  <input type="checkbox" name={name} value={query.get(name) ?? ""} defaultChecked />{" "}
                  {label}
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
