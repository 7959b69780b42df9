import type { ReactNode } from "react";
import { useSite } from "#app/shell/use-edition.ts";
import { testimonials } from "#content/testimonials.ts";

const halfStar = "M12 2 9 8.5l-7 .8 5.2 4.8L5.8 21l6.2-3.5";
const star = `${halfStar}L18.2 21l-1.4-6.9L22 9.3l-7-.8z`;

function Stars({ rating }: { rating: number }): ReactNode {
  return (
    <svg role="img" aria-label={`${rating} out of 5 stars`} viewBox="0 0 120 24" className="w-30">
      {[0, 1, 2, 3, 4].map((index) => (
        <g key={index} transform={`translate(${index * 24})`}>
          {rating > index && (
            <path d={rating >= index + 1 ? star : halfStar} className="fill-sun-300" />
          )}
          <path d={star} fill="none" strokeLinejoin="round" className="stroke-navy-900" />
        </g>
      ))}
    </svg>
  );
}

export function Testimonials(): ReactNode {
  const { localMode } = useSite();
  const shown = testimonials.filter(({ sample }) => localMode || !sample);
  if (shown.length === 0) return null;
  return (
    <section className="wrap my-12 sm:my-20">
      <h2 className="text-section">What Our Students Say</h2>
      <div className="mt-8 grid gap-10 md:grid-cols-3">
        {shown.map(({ id, name, role, image, text, rating, sample }) => (
          <figure key={id} className="flex flex-col gap-3">
            <Stars rating={rating} />
            <blockquote className="flex-1 text-lg">“{text}”</blockquote>
            <figcaption className="muted flex items-center gap-3 text-sm font-semibold">
              {image && <img src={image} alt="" loading="lazy" className="size-10 rounded-full" />}
              {name ? `${name}, ${role}` : role}
              {sample && <span className="tag">Sample</span>}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
