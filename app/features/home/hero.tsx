import type { ReactNode } from "react";
import { href } from "react-router";
import { claims } from "#content/claims.ts";
import { promise, training } from "#content/training.ts";
import poolScene from "./pool-scene.svg?raw";

const proofs = [
  [`${claims.daysToCertify} days`, "One online, one in person"],
  [`${claims.states} states`, "Recognized nationwide"],
  [`${claims.countries} countries`, "And the US territories"],
  [`${training.daysToFinish} days`, "To finish home study"],
];

export function Hero(): ReactNode {
  return (
    <>
      <div className="overflow-hidden bg-aqua-200">
        <div className="wrap flex flex-col lg:flex-row lg:items-end">
          <div className="relative pt-9 sm:pt-14 lg:w-5/12 lg:pb-62">
            <h1 className="text-hero leading-none lg:max-xl:text-6xl">
              Lifeguard Certification Courses
            </h1>
            <p className="mt-5 max-w-md text-lg">
              <strong>{promise.headline}.</strong> Study online, then prove your skills with an
              instructor. {promise.cardNote}
            </p>
            <div className="mt-6 flex flex-wrap gap-3">
              <a href={href("/course-selection")} className="button button-main">
                Select Your Course
              </a>
              <a href={href("/contact-register")} className="button">
                Contact Us
              </a>
            </div>
            <p className="mt-4">
              Certifying a team?{" "}
              <a href={href("/quote")} className="link text-navy-900">
                Get an instant group quote
              </a>
            </p>
          </div>
          {/* The pool runs past the drawing's box to both edges of the screen. */}
          <div
            aria-hidden
            className="pointer-events-none mt-4 -mb-px w-full max-w-md self-end *:overflow-visible md:-mt-10 lg:mt-4 lg:w-7/12 lg:max-w-none"
            dangerouslySetInnerHTML={{ __html: poolScene }}
          />
        </div>
      </div>
      <div className="on-navy">
        <ul className="wrap grid grid-cols-2 gap-6 pt-6 pb-10 md:grid-cols-4 md:text-center">
          {proofs.map(([figure, text]) => (
            <li key={figure} className="muted text-sm lg:text-base">
              <strong className="block font-display text-2xl text-white lg:text-3xl">
                {figure}
              </strong>
              {text}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
