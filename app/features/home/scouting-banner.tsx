import type { ReactNode } from "react";
import { href } from "react-router";

const caption = "Click for exclusive Scout offers";

export function ScoutingBanner(): ReactNode {
  return (
    <div className="wrap my-12 sm:my-20">
      <a
        href={href("/scoutingamericalifeguardpro")}
        title={caption}
        className="flex flex-col overflow-hidden rounded-2xl bg-sun-100 transition-shadow hover:shadow-lift md:flex-row md:items-center"
      >
        <img
          src="/pictures/lakeside-camp.svg"
          alt=""
          loading="lazy"
          className="aspect-8/5 w-full md:w-5/12"
        />
        <div className="p-6 md:px-14">
          <h2 className="text-section">Scouting Members: Get Ready for Camp</h2>
          <p className="link mt-3 text-lg">{caption}</p>
        </div>
      </a>
    </div>
  );
}
