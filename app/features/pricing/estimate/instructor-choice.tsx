import type { ReactNode } from "react";
import { href } from "react-router";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { formatPrice } from "#domain/pricing/money.ts";

type Props = { chosenId: string; onChoose: (id: string) => void };

export function InstructorChoice({ chosenId, onChoose }: Props): ReactNode {
  const catalogue = useCatalogue();
  return (
    <section className="card mt-5 p-4 sm:p-7 print:hidden">
      <h2 className="text-2xl">Need an instructor for tickets?</h2>
      <label htmlFor="instructor" className="muted mt-2 block">
        Add the cost of certifying one of your staff (optional)
      </label>
      <select
        id="instructor"
        name="instructor"
        value={chosenId}
        onChange={(event) => onChoose(event.target.value)}
        className="input mt-3"
      >
        <option value="">No, we have an instructor</option>
        {catalogue.rows
          .filter((row) => row.qualifiesToTeach)
          .map(({ id, name, individual }) => (
            <option key={id} value={id}>{`${name}, ${formatPrice(individual)}`}</option>
          ))}
      </select>
      <p className="muted mt-3 text-sm">
        Some instructor courses are free when you prepay tickets and commit to certifying students.{" "}
        <a href={href("/freesafetyinstructor")} className="link">
          See the free instructor offer
        </a>
      </p>
    </section>
  );
}
