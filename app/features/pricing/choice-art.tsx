import type { ReactNode } from "react";

function RingBuoy({ x, y, scale }: { x: number; y: number; scale: number }): ReactNode {
  return (
    <g strokeWidth="18" transform={`translate(${x} ${y}) scale(${scale}) rotate(${x})`}>
      <circle r="28" className="stroke-white" />
      <circle r="28" strokeDasharray="22" className="stroke-rescue-500" />
    </g>
  );
}

function Ticket({ transform, colour }: { transform: string; colour: string }): ReactNode {
  return (
    <g transform={transform}>
      <path d="M-62-30H62v21a9 9 0 0 0 0 18v21H-62V9a9 9 0 0 0 0-18z" className={colour} />
      <path d="M28-24v50" strokeWidth="2" strokeDasharray="4 5" className="stroke-navy-900" />
      <circle cx="-28" r="11" strokeWidth="7" className="stroke-rescue-500" />
      <path
        d="M-4-6h20M-4 6h13"
        strokeWidth="4"
        strokeLinecap="round"
        className="stroke-navy-900"
      />
    </g>
  );
}

const subjects = {
  person: <RingBuoy x={240} y={84} scale={1.4} />,
  team: (
    <>
      <RingBuoy x={122} y={104} scale={0.7} />
      <RingBuoy x={358} y={104} scale={0.7} />
      <RingBuoy x={196} y={90} scale={1.05} />
      <RingBuoy x={284} y={90} scale={1.05} />
    </>
  ),
  tickets: (
    <>
      <Ticket transform="translate(176 88) rotate(-16)" colour="fill-white" />
      <Ticket transform="translate(304 92) rotate(14)" colour="fill-white" />
      <Ticket transform="translate(240 66) rotate(-4) scale(1.1)" colour="fill-sun-300" />
    </>
  ),
  chair: (
    <>
      <path
        d="m220 84-14 60m54-60 14 60m-59-38h50m-55 18h60M214 84h52m-20-4V30"
        strokeWidth="6"
        strokeLinecap="round"
        className="stroke-navy-900"
      />
      <rect x="221" y="56" width="38" height="26" rx="4" className="fill-navy-900" />
      <path d="M240 62v15m-7.5-7.5h15" strokeWidth="5" className="stroke-white" />
      <path d="M190 44a64 46 0 0 1 112 0z" className="fill-rescue-500" />
      <path d="M228 44q4-20 18-24 14 4 18 24z" className="fill-white" />
      <RingBuoy x={312} y={106} scale={0.7} />
    </>
  ),
};
export type ChoiceSubject = keyof typeof subjects;

export function ChoiceArt({ subject }: { subject: ChoiceSubject }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 480 160"
      preserveAspectRatio="xMidYMid slice"
      fill="none"
      className="h-28 w-full bg-aqua-200 sm:h-44 print:hidden"
    >
      <circle cx="352" cy="36" r="17" className="fill-sun-300" />
      {subjects[subject]}
      <path d={`M0 122q20-12 40 0${"t40 0".repeat(11)}v38H0z`} className="fill-aqua-400" />
      <path d={`M-20 144q20-10 40 0${"t40 0".repeat(12)}v16H0z`} className="fill-aqua-500" />
    </svg>
  );
}
