import type { ReactNode } from "react";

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
