import type { ReactNode } from "react";

/** A few large numbers, each followed by the rest of its sentence. */
export function Figures({ items }: { items: { figure: string; text: string }[] }): ReactNode {
  return (
    <ul className="grid gap-8 sm:auto-cols-fr sm:grid-flow-col">
      {items.map(({ figure, text }) => (
        <li key={text} className="border-t-4 border-aqua-400 pt-3 text-lg leading-snug">
          <strong className="mb-1 block font-display text-3xl tracking-tight first-letter:uppercase xl:text-4xl">{`${figure} `}</strong>
          {text}
        </li>
      ))}
    </ul>
  );
}
