import type { ReactNode } from "react";

type Props = { name: string; legend: string; meanings: Record<string, string> };

/** The first is chosen to begin with, so it should be the one that allows least. */
export function Choices({ name, legend, meanings }: Props): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-2 font-semibold">{legend}</legend>
      {Object.entries(meanings).map(([value, meaning], index) => (
        <label key={value} className="flex cursor-pointer gap-3">
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={index === 0}
            className="flex-none"
          />
          <span>
            <strong className="font-semibold capitalize">{value}</strong>{" "}
            <span className="muted">{meaning}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
