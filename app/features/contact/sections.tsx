import type { ReactNode } from "react";
import { keysOf } from "#app/lib/objects.ts";
import type { FormType } from "#content/enquiry-form.ts";

const hiddenFor: Record<FormType, string> = {
  individual: "group-has-[[value=individual][name=formType]:checked]/form:hidden",
  employer: "group-has-[[value=employer][name=formType]:checked]/form:hidden",
  contact: "group-has-[[value=contact][name=formType]:checked]/form:hidden",
};

/** Every type's fields are in the HTML, and CSS hides the others, so that the choice works without scripts. */
export function shownFor(types?: readonly FormType[]): string {
  return keysOf(hiddenFor)
    .flatMap((type) => (types && !types.includes(type) ? hiddenFor[type] : []))
    .join(" ");
}

export function FormSection({
  title,
  className = "",
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={`mt-8 border-t border-sand-200 pt-7 ${className}`}>
      <h2 className="mb-5 text-2xl">{title}</h2>
      <div className="grid gap-5">{children}</div>
    </section>
  );
}
