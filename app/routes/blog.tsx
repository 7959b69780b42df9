import type { ReactNode } from "react";
import { href } from "react-router";
import { pageMeta } from "#app/shell/page-meta.ts";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";

const lead = "Articles on lifeguarding, water safety and running a safe pool are on their way.";

const reading = [
  [
    href("/category/:category", { category: "lifeguard" }),
    "Which lifeguard specialty do I need?",
    "Depths, swim tests and prices, side by side.",
  ],
  [
    href("/how-it-works"),
    "How does certification work?",
    "Every step from registration to your card.",
  ],
  [
    href("/instructor-mission"),
    "Should we train our own instructor?",
    "What changes when an employer certifies in-house.",
  ],
] as const;

export const meta = pageMeta({ title: "Blog", description: lead });

export default function Blog(): ReactNode {
  return (
    <>
      <PageHero
        title="Blog"
        lead={lead}
        aside={<HeroPicture src="/pictures/swim-instructor.svg" />}
      >
        <p className="tag bg-sun-300 px-4 text-base">Coming Soon</p>
      </PageHero>
      <SplitSection title="In the Meantime">
        <ul className="space-y-6">
          {reading.map(([path, title, text]) => (
            <li key={path}>
              <a href={path} className="link font-display text-xl font-bold">
                {title}
              </a>
              <p className="muted">{text}</p>
            </li>
          ))}
        </ul>
      </SplitSection>
    </>
  );
}
