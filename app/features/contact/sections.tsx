import type { ReactNode } from "react";

// Each type's fields are all in the HTML, and CSS shows those of the chosen radio, so that the
// choice works without scripts.
export const shownFor = {
  individual: "not-group-has-[[value=individual][name=formType]:checked]/form:hidden",
  employer: "not-group-has-[[value=employer][name=formType]:checked]/form:hidden",
  allButContact: "group-has-[[value=contact][name=formType]:checked]/form:hidden",
  allButEmployer: "group-has-[[value=employer][name=formType]:checked]/form:hidden",
};

export function Section({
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
