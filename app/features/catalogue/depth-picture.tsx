import type { ReactNode } from "react";
import type { Course } from "#content/courses.ts";

const [width, height, surface, wall] = [600, 290, 64, 24];

/** A pool in cross-section, to scale in depth, with one step for each course. */
export function DepthPicture({ courses }: { courses: Course[] }): ReactNode {
  const depths = courses.flatMap(({ depthFeet }) => depthFeet ?? []).toSorted((a, b) => a - b);
  const step = (width - 2 * wall) / depths.length;
  const scale = (height - surface - wall) / Math.max(...depths);
  const floors = depths.map((feet, index) => ({
    feet,
    x: wall + index * step,
    y: surface + feet * scale,
  }));
  const floor = floors.map(({ x, y }, index) => `${x + (index && 30)} ${y}H${x + step}`).join("L");
  const water = `M${wall} ${surface}L${floor}V${surface}z`;
  return (
    <svg
      role="img"
      aria-label={`A pool in cross-section, with depths of ${depths.join(", ")} feet`}
      viewBox={`0 0 ${width} ${height}`}
      strokeLinejoin="round"
      strokeLinecap="round"
      className="w-full rounded-2xl bg-aqua-100"
    >
      <path
        d={`M0 56h${wall}v8h${width - 2 * wall}v-8H${width}V${height}H0z`}
        className="fill-sand-200"
      />
      <path d={water} strokeWidth="10" className="stroke-white" />
      <path d={water} className="fill-aqua-300" />
      <path d={`M${wall} 70v-9${"q11.5-8 23 0t23 0".repeat(12)}v9z`} className="fill-aqua-300" />
      <path
        d="M44 100V44a14 14 0 0 0-28 0v11M44 76H26m18 16H26M592 55V36m-22 0 12 19"
        strokeWidth="4"
        fill="none"
        className="stroke-navy-800"
      />
      <path d="M594 33H500" strokeWidth="7" className="stroke-rescue-500" />
      {floors.map(({ feet, x, y }) => (
        <g key={x} transform={`translate(${x + step / 2 - 20})`}>
          <path
            d={`M-6 70H6M0 70V${y - 6}m-6-7 6 7 6-7`}
            fill="none"
            strokeWidth="2.5"
            className="stroke-navy-900"
          />
          <text x="14" y={y - 13} fontSize="28" className="fill-navy-900 font-display font-bold">
            {`${feet} ft`}
          </text>
        </g>
      ))}
    </svg>
  );
}
