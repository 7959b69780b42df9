import type { ReactNode } from "react";
import { Wave } from "./wave.tsx";

type Props = {
  title: ReactNode;
  /** A breadcrumb, a back link or an eyebrow. */
  above?: ReactNode;
  lead?: ReactNode;
  /** A picture or panel: beside the text on wide screens, under it on narrow ones. */
  aside?: ReactNode;
  children?: ReactNode;
};

export function PageHero({ title, above, lead, aside, children }: Props): ReactNode {
  return (
    <div className="on-navy">
      <div className="wrap flex flex-col gap-8 py-8 sm:py-14 lg:flex-row lg:items-center lg:justify-between lg:gap-14 print:py-2">
        <div className="max-w-3xl min-w-0">
          {above && <div className="mb-4">{above}</div>}
          <h1 className="text-title">{title}</h1>
          {lead && <p className="muted mt-4 max-w-[60ch] text-lg print:mt-1">{lead}</p>}
          {children && (
            <div className="mt-7 flex flex-wrap items-center gap-3 print:mt-2 max-sm:[&>.button]:grow">
              {children}
            </div>
          )}
        </div>
        {aside}
      </div>
      <Wave className="text-sand-50" />
    </div>
  );
}

/** Lazy and hidden on narrow screens, so a phone never fetches it or waits for it to paint. */
export function HeroPicture({ src }: { src: string | undefined }): ReactNode {
  return (
    <img
      src={src}
      alt=""
      loading="lazy"
      className="aspect-8/5 w-5/12 flex-none rounded-3xl object-cover max-lg:hidden print:hidden"
    />
  );
}
