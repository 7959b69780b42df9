import type { ReactNode } from "react";

type Props = { title: string; text: string; children: ReactNode };

/** The frame of every not-found and error screen: a ring buoy thrown to the visitor. */
export function DeadEnd({ title, text, children }: Props): ReactNode {
  return (
    <div className="wrap flex flex-col items-center py-14 text-center sm:py-24">
      <svg aria-hidden viewBox="0 0 240 160" fill="none" className="w-60">
        <circle cx="186" cy="40" r="22" className="fill-sun-300" />
        <g strokeWidth="26" transform="rotate(-12 112 88)">
          <circle cx="112" cy="88" r="42" className="stroke-sand-200" />
          <circle
            cx="112"
            cy="88"
            r="42"
            strokeDasharray="33"
            strokeDashoffset="-16.5"
            className="stroke-rescue-500"
          />
        </g>
        <path
          d="M0 118q20-12 40 0t40 0 40 0 40 0 40 0 40 0c-6 28-50 42-120 42S6 146 0 118"
          className="fill-aqua-300"
        />
        <path
          d="M62 140q12-7 24 0t24 0m24 2q12-7 24 0t24-2"
          strokeWidth="3"
          strokeLinecap="round"
          className="stroke-white"
        />
      </svg>
      <h1 className="mt-8 text-title">{title}</h1>
      <p className="muted mt-4 max-w-[52ch] text-lg">{text}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}
