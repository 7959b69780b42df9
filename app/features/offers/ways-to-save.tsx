import { ArrowRight } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "#app/ui/icon.tsx";
import { waysToSave } from "#content/info-page.ts";

export function WaysToSave(): ReactNode {
  return (
    <section className="wrap my-12 sm:my-20">
      <h2 className="text-section">How We Can Help You</h2>
      <div className="mt-8 grid gap-6 md:grid-cols-2">
        {waysToSave.map(({ label, title, text, picture, link }) => (
          <div key={label} className="card flex break-inside-avoid flex-col overflow-hidden">
            <img
              src={picture}
              alt=""
              loading="lazy"
              className="aspect-8/5 w-full object-cover print:hidden"
            />
            <div className="flex flex-1 flex-col items-start p-5 sm:p-7">
              <p className="eyebrow">{label}</p>
              <h3 className="mt-1 text-2xl">{title}</h3>
              <p className="muted mt-2 mb-5 flex-1">{text}</p>
              <a href={link.path} className="button button-small print:hidden">
                {link.label}
                <Icon of={ArrowRight} size={16} />
              </a>
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}
