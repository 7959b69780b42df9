import type { ReactNode } from "react";
import { EmailLink, PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import type { LegalDocument, Service } from "#content/legal.ts";
import type { Site } from "#domain/site/site.ts";
import { formatCalendarDate } from "#domain/time/format.ts";

function servicesInUse(site: Site): Record<Service, boolean> {
  return {
    botCheck: site.recaptchaSiteKey !== null,
    calendar: site.bookingUrl !== null,
    videos: Object.values(site.videos).some(Boolean),
    buyButtons: Object.values(site.buyButtons).some(Boolean),
  };
}

export function LegalPage({ document }: { document: LegalDocument }): ReactNode {
  const site = useSite();
  const inUse = servicesInUse(site);
  const sections = document.sections.filter(({ onlyWith }) => !onlyWith || inUse[onlyWith]);
  return (
    <article className="wrap py-10 sm:py-16">
      <h1 className="text-title">{document.title}</h1>
      <p className="muted mt-3">
        {site.name}. Effective{" "}
        <time className="whitespace-nowrap" dateTime={document.effective}>
          {formatCalendarDate(document.effective)}
        </time>
        .
      </p>
      <div className="mt-8 flex items-start gap-16 border-t border-sand-200 pt-10">
        <nav
          aria-label="Contents"
          className="sticky top-6 w-64 flex-none max-lg:hidden print:hidden"
        >
          <ol className="muted list-inside list-decimal space-y-2 text-sm">
            {sections.map(({ heading }, index) => (
              <li key={heading}>
                <a href={`#section-${index + 1}`} className="link">
                  {heading}
                </a>
              </li>
            ))}
          </ol>
        </nav>
        <div className="max-w-prose min-w-0 space-y-10">
          {sections.map(({ heading, paragraphs, points }, index) => (
            <section key={heading} id={`section-${index + 1}`} className="space-y-3">
              <h2 className="text-2xl">{`${index + 1}. ${heading}`}</h2>
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
              {points && (
                <ul className="list-disc space-y-2 pl-6">
                  {points.map((point) => (
                    <li key={point}>{point}</li>
                  ))}
                </ul>
              )}
            </section>
          ))}
          <section className="rounded-2xl bg-sand-100 p-6">
            <h2 className="mb-2 text-xl">Questions and Requests</h2>
            <p className="flex flex-wrap gap-x-6 gap-y-1 wrap-anywhere">
              <EmailLink /> <PhoneLink />
            </p>
          </section>
        </div>
      </div>
    </article>
  );
}
