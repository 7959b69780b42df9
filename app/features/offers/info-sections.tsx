import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { registerHref } from "#app/domain/register-link.ts";
import { SplitSection } from "#app/ui/split-section.tsx";
import { claims } from "#content/claims.ts";
import { coursesOffered, waysToSave } from "#content/info-page.ts";

export function MissionFigures(): ReactNode {
  const figures = [
    [claims.drowningsAYear, "people drown in the US each year"],
    [claims.heartAttackDeathsAYear, "die of heart attacks"],
  ];
  return (
    <div className="flow-root bg-aqua-100 print:bg-white">
      <SplitSection
        title="Our Mission"
        intro="When training costs less, more people are ready to help in the minutes that count."
      >
        <ul className="grid gap-8 sm:grid-cols-2">
          {figures.map(([figure, text]) => (
            <li key={text} className="border-t-4 border-aqua-400 pt-3 text-lg">
              <strong className="block font-display text-3xl tracking-tight first-letter:uppercase xl:text-4xl">{`${figure} `}</strong>
              {text}
            </li>
          ))}
        </ul>
      </SplitSection>
    </div>
  );
}

export function WaysToSave(): ReactNode {
  return (
    <section className="wrap my-12 sm:my-20">
      <h2 className="text-section">How We Can Help You</h2>
      <div className="mt-8 grid gap-6 md:grid-cols-2">
        {waysToSave.map(({ label, title, text, picture }) => (
          <div key={label} className="card break-inside-avoid overflow-hidden">
            <img
              src={picture}
              alt=""
              loading="lazy"
              className="aspect-video w-full object-cover print:hidden"
            />
            <div className="p-5 sm:p-7">
              <p className="eyebrow">{label}</p>
              <h3 className="mt-1 text-2xl">{title}</h3>
              <p className="muted mt-2">{text}</p>
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}

export function CoursesOffered(): ReactNode {
  return (
    <SplitSection
      title="Courses We Offer"
      intro="One provider for the pool, the waterfront and the workplace."
    >
      <ul className="grid gap-x-10 sm:grid-cols-2">
        {coursesOffered.map(({ title, category }) => (
          <li key={title} className="border-b border-sand-200">
            <Link
              to={
                category
                  ? href("/category/:category", { category })
                  : registerHref({ type: "contact" })
              }
              className="flex h-full items-center justify-between gap-3 py-3 leading-snug font-semibold hover:text-aqua-700"
            >
              <span className="min-w-0">{title}</span>
              {category ? (
                <ArrowRight size={18} className="text-aqua-700" />
              ) : (
                <span className="tag shrink-0">Ask us</span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </SplitSection>
  );
}
