import type { ReactNode } from "react";

type Props = { title: string; text: string; children: ReactNode };

/** The frame of every not-found and error screen: a ring buoy thrown to the visitor. */
export function DeadEnd({ title, text, children }: Props): ReactNode {
  return (
    <div className="wrap flex flex-col items-center py-14 text-center sm:py-24">
      <img src="/pictures/ring-buoy.svg" alt="" width={240} height={160} />
      <h1 className="mt-8 text-title">{title}</h1>
      <p className="muted mt-4 max-w-[52ch] text-lg">{text}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}
