import type { ReactNode } from "react";
import { useMatches } from "react-router";
import { SkipLink } from "#app/ui/skip-link.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import { useSite } from "./use-edition.ts";

/** A route's `handle` may leave out the header. A bare page, such as a quote, has no footer or announcement either. */
export type ShellHandle = { hideHeader?: boolean; isBare?: boolean };

function Announcement(): ReactNode {
  const { announcement } = useSite();
  if (!announcement) return null;
  return (
    <aside
      aria-label="Announcement"
      className="bg-sun-300 px-4 py-2 text-center text-sm font-semibold wrap-anywhere print:hidden"
    >
      {announcement.link ? (
        <a href={announcement.link} className="underline">
          {announcement.text}
        </a>
      ) : (
        announcement.text
      )}
    </aside>
  );
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const handle: ShellHandle = Object.assign({}, ...useMatches().map((match) => match.handle));
  const { name } = useSite();
  return (
    <div id="page" className="flex min-h-dvh flex-col">
      <SkipLink />
      {/* Always there, so that a new edition's announcement comes in without disturbing the rest. */}
      <div>{!handle.isBare && <Announcement />}</div>
      {!handle.hideHeader && <Header />}
      <main id="main" tabIndex={-1} className="flex-1">
        {!handle.hideHeader && <p className="wrap eyebrow hidden print:block">{name}</p>}
        {children}
      </main>
      {!handle.isBare && <Footer />}
      <p
        id="no-connection"
        role="alert"
        hidden
        className="pointer-events-none fixed inset-x-4 bottom-4 z-50 mx-auto max-w-md rounded-xl bg-sun-300 p-4 font-semibold shadow-lift print:hidden"
      >
        There is no connection. Check your signal and try again.
      </p>
    </div>
  );
}
