import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { href } from "react-router";
import { Icon } from "#app/ui/icon.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { coursesOffered } from "#content/info-page.ts";
import { registerHref } from "#domain/lead/register-link.ts";

export function CoursesOffered(): ReactNode {
  return (
    <SplitSection
      title="Courses We Offer"
      intro="One provider for the pool, the waterfront and the workplace."
    >
      <ul className="grid gap-x-10 sm:grid-cols-2">
        {coursesOffered.map(({ title, category, subject }) => (
          <li key={title} className="border-b border-sand-200">
            <a
              href={
                category
                  ? href("/category/:category", { category })
                  : registerHref({ type: "contact", subject })
              }
              className="flex h-full items-center justify-between gap-3 py-3 leading-snug font-semibold hover:text-aqua-700"
            >
              <span className="min-w-0">{title}</span>
              {category ? (
                <Icon of={ArrowRight} size={18} className="text-aqua-700" />
              ) : (
                <span className="tag shrink-0">Ask us</span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </SplitSection>
  );
}
