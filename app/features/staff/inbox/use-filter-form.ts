import { useRef, useState, type ComponentProps } from "react";
import { useLocation, useNavigate, useNavigationType } from "react-router";
import { filtersIn, inboxHref } from "#app/features/staff/links.ts";
import { useEarlyInput } from "#app/lib/early-input.ts";

const id = "inbox-filters";

/** Changes when a link or Back sets the filters, so that the controls are drawn afresh. The form's own changes leave them, and the focus, as they are. */
function useFormKey(): number {
  const { key, state } = useLocation();
  const isOwnChange = useNavigationType() !== "POP" && state === id;
  const [drawn, setDrawn] = useState({ key, count: 0 });
  if (drawn.key !== key) setDrawn({ key, count: drawn.count + (isOwnChange ? 0 : 1) });
  return drawn.count;
}

/** The props of a form whose filters apply as they are chosen. Typed words apply on Enter, or when their box is left. */
export function useFilterForm(): ComponentProps<"form"> & { key: number } {
  const ref = useRef<HTMLFormElement>(null);
  const hasTyping = useRef(false);
  const navigate = useNavigate();

  function apply(): void {
    hasTyping.current = false;
    const entered = [...new FormData(ref.current ?? undefined)].map(([name, value]) => [
      name,
      String(value),
    ]);
    const url = inboxHref(Object.fromEntries(filtersIn(new URLSearchParams(entered))));
    const replace = url === location.pathname + location.search;
    void navigate(url, { state: id, replace, preventScrollReset: true });
  }
  useEarlyInput(id, apply);

  return {
    id,
    ref,
    key: useFormKey(),
    onChange({ target }) {
      if (target.matches("input:is(:not([type]), [type=search])")) hasTyping.current = true;
      else if (target.matches(":valid")) apply();
    },
    onBlur({ currentTarget, relatedTarget }) {
      // A press of Search is about to apply them, and a search reads every lead.
      const isOnOwnButton =
        relatedTarget?.matches("button") && currentTarget.contains(relatedTarget);
      if (hasTyping.current && !isOnOwnButton) apply();
    },
    onSubmit(event) {
      // The export goes the plain way, with whatever the filters show at that moment.
      if (event.nativeEvent.submitter?.hasAttribute("formaction")) return;
      event.preventDefault();
      apply();
    },
  };
}
