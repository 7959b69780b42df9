import type { ReactNode } from "react";
import { href } from "react-router";
import { claims } from "#content/claims.ts";

export function AboutTeaser(): ReactNode {
  return (
    <section className="wrap my-12 grid items-end gap-x-14 gap-y-5 sm:my-20 lg:grid-cols-2">
      <div>
        <h2 className="eyebrow mb-3 font-sans">About Us</h2>
        <p className="font-display text-section font-bold tracking-tight">
          Drowning takes {claims.drowningsAYear} US lives a year. We train the people who prevent
          it.
        </p>
      </div>
      <p className="muted text-lg">
        We certify lifeguards, swim teachers, CPR responders and pool operators, and the instructors
        who teach them. Come on your own, or bring your whole staff.{" "}
        <a href={href("/about")} className="link whitespace-nowrap">
          More about us
        </a>
      </p>
    </section>
  );
}
