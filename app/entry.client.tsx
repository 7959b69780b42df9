// Starts the desk. A visitor's page has `browser/site.ts` instead.
import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { ignoreSecondTaps } from "#app/lib/double-tap.ts";
import { watchEarlyInput } from "#app/lib/early-input.ts";
import { surviveTranslation } from "#app/lib/translated-text.ts";

// Production pages carry their CSS inline; in development this lets Vite swap it in place.
if (import.meta.env.DEV) void import("./styles/staff.css");

function start(): void {
  ignoreSecondTaps();
  surviveTranslation();
  watchEarlyInput(document.body);
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <HydratedRouter />
      </StrictMode>,
    );
  });
}

// A browser too old for our scripts keeps the server's pages, whose links and forms work without them.
if ("toSorted" in Array.prototype) start();
