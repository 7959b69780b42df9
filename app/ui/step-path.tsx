import type { ReactNode } from "react";

export function StepPath({ steps }: { steps: { title: string; text: string }[] }): ReactNode {
  return (
    <ol className="buoy-path max-w-2xl">
      {steps.map(({ title, text }) => (
        <li key={title} className="py-3.5">
          <h3 className="text-xl">{title}</h3>
          <p className="muted mt-1">{text}</p>
        </li>
      ))}
    </ol>
  );
}
