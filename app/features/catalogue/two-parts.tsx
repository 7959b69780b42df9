import type { ReactNode } from "react";
import { promise, trainingParts } from "#content/training.ts";

const stops = [
  ...trainingParts.map((part, index) => ({ ...part, label: `Part ${index + 1}` })),
  { label: "Certified", title: "Your Card", text: promise.cardNote },
];
const pictures = ["home-study", "class", "card"];

/** The two days and the card, as stops along a lane line. */
export function TwoParts(): ReactNode {
  return (
    <section className="bg-aqua-100">
      <div className="wrap py-12 sm:py-20 md:text-center">
        <h2 className="text-section">{promise.headline}</h2>
        <p className="muted mt-3 text-lg">{promise.format}</p>
        <div className="relative mt-10">
          <div className="lane-line absolute inset-x-1/6 top-18 max-md:hidden" />
          <ol className="relative grid gap-8 md:grid-cols-3">
            {stops.map(({ label, title, text }, index) => (
              <li key={label} className="flex items-start gap-4 md:flex-col md:items-center">
                <img
                  src={`/pictures/${pictures[index]}.svg`}
                  alt=""
                  loading="lazy"
                  className="size-20 flex-none rounded-full md:size-36"
                />
                <div className="max-w-xs min-w-0">
                  <h3 className="text-xl">
                    <span className="eyebrow mb-1 block font-sans">{label}</span> {title}
                  </h3>
                  <p className="muted mt-2">{text}</p>
                </div>
              </li>
            ))}
          </ol>
        </div>
      </div>
    </section>
  );
}
