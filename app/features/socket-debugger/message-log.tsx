import { ArrowDownLeft, ArrowUpRight, Dot } from "lucide";
import { useEffect, useRef, type ReactNode } from "react";
import { Icon } from "#app/ui/icon.tsx";
import { answerWait, type LogEntry } from "./connection.ts";

const directions = {
  sent: { icon: ArrowUpRight, label: "Sent", colour: "text-sun-300" },
  received: { icon: ArrowDownLeft, label: "Received", colour: "text-aqua-300" },
  event: { icon: Dot, label: "Event", colour: "text-navy-200" },
};

function Entry({ at, direction, text, roundTripMs, isUnanswered }: LogEntry): ReactNode {
  const { icon, label, colour } = directions[direction];
  const time = new Date(at).toLocaleTimeString("en-GB", {
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
    fractionalSecondDigits: 3,
  });
  return (
    <li className="border-b border-navy-800 px-4 py-2.5">
      <p className={`flex flex-wrap items-center gap-x-2 ${colour}`}>
        <Icon of={icon} size={14} /> {label} <time className="muted">{time}</time>
        {isUnanswered && (
          <strong className="tag ml-auto bg-sun-300">{`No answer within ${answerWait / 1000} s`}</strong>
        )}
        {roundTripMs !== undefined && (
          <span className="ml-auto">{`Round trip ${roundTripMs.toFixed(1)} ms`}</span>
        )}
      </p>
      <pre className="mt-1 wrap-anywhere whitespace-pre-wrap">{text}</pre>
    </li>
  );
}

export function MessageLog({ log }: { log: LogEntry[] }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (log.length > 0) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [log]);

  return (
    <section
      ref={ref}
      aria-label="Messages"
      tabIndex={0}
      className="on-navy h-104 overflow-y-auto bg-navy-950 font-mono text-[0.8125rem] -outline-offset-4"
    >
      <div role="log">
        <ol>
          {log.map((entry) => (
            <Entry key={entry.id} {...entry} />
          ))}
        </ol>
      </div>
      {log.length === 0 && (
        <p className="muted grid h-full place-items-center px-6 text-center">
          No messages yet. Connect, then send one.
        </p>
      )}
    </section>
  );
}
