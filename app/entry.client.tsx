import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { ignoreSecondTaps } from "#app/lib/double-tap.ts";
import { prefetchLinkedPages } from "#app/lib/page-code.ts";
import { surviveTranslation } from "#app/lib/translated-text.ts";
import { rememberLanding } from "./shell/landing.ts";
import { resumeClickAfterReload } from "./shell/resumed-click.ts";

// Production pages carry their CSS inline; in development this lets Vite swap it in place.
if (import.meta.env.DEV) void import("./styles/staff.css");

function start(): void {
  // Early, so that the network is busy while React is, but as a task of its own, so that a tap can come between.
  setTimeout(prefetchLinkedPages);
  rememberLanding();
  ignoreSecondTaps();
  surviveTranslation();
  const instrumentations = [resumeClickAfterReload()];
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <HydratedRouter instrumentations={instrumentations} />
      </StrictMode>,
    );
  });
}

// A browser too old for our scripts keeps the server's pages, whose links and forms work without them.
if ("toSorted" in Array.prototype) start();
