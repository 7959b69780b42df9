import { useCallback, useLayoutEffect, useRef, type ReactNode, type RefObject } from "react";
import { Form, href, useLocation, useNavigation } from "react-router";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { HiddenInputs } from "#app/features/staff/parts.tsx";
import { useAssignable, useIsOwner } from "#app/features/staff/use-actor.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { bulkChanges } from "./bulk-changes.ts";
import { LeadList } from "./lead-list.tsx";

const storageKey = "ticked-leads";

/** Ticks are kept in the tab for one list, so that they outlive a look at a lead. */
function useKeptTicks(form: RefObject<HTMLFormElement | null>): {
  keep: () => void;
  tickAll: (isOn: boolean) => void;
} {
  const { search } = useLocation();
  const boxes = useCallback(
    () => [...(form.current?.querySelectorAll<HTMLInputElement>("[name=ticked]") ?? [])],
    [form],
  );
  useLayoutEffect(() => {
    const ticked: string[] = Object(recall(storageKey))[search] ?? [];
    for (const box of boxes()) box.checked ||= ticked.includes(box.value);
  }, [search, boxes]);
  return {
    keep: () =>
      remember(storageKey, {
        [search]: boxes().flatMap(({ checked, value }) => (checked ? value : [])),
      }),
    tickAll: (isOn) => boxes().forEach((box) => (box.checked = isOn)),
  };
}

export const forgetTicks = (): void => remember(storageKey, null);

export function TickableList({
  leads,
  filters,
}: {
  leads: ListItem[];
  filters: URLSearchParams;
}): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { keep, tickAll } = useKeptTicks(form);
  // Until the next list comes, these controls would act on a filter that is no longer shown.
  const isOutdated = useNavigation().location?.pathname === href("/staff/leads");
  const changes = bulkChanges(useAssignable(), filters.get("status") === "held", useIsOwner());
  const tickFor = ({ reference, who }: ListItem): ReactNode => (
    <label className="flex cursor-pointer pt-3 pl-3 md:items-center md:pt-0">
      <input type="checkbox" name="ticked" value={reference} aria-label={`Tick ${who}`} />
    </label>
  );

  return (
    <Form ref={form} action={href("/staff/bulk")} onChange={keep} className="group">
      <HiddenInputs values={filters} />
      <fieldset
        disabled={isOutdated}
        className="top-0 z-10 flex min-w-0 items-center gap-1.5 bg-sand-50 py-2 pl-3.25 group-has-checked:sticky"
      >
        <input
          type="checkbox"
          aria-label="Tick all on this page"
          onChange={({ target }) => tickAll(target.checked)}
          className="mr-1.5"
        />
        <select
          name="change"
          required
          aria-label="Change many leads"
          className="input min-h-10 max-w-56 flex-1 border-navy-200 py-1 pr-0 pl-2"
        >
          <option value="">Change…</option>
          {changes.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <button className="button button-small button-tight flex-none">Ticked</button>
        <button name="all" value="true" className="button button-small button-tight flex-none">
          <span>
            All<span className="max-sm:sr-only"> That Match</span>
          </span>
        </button>
      </fieldset>
      <LeadList leads={leads} tickFor={tickFor} />
    </Form>
  );
}
