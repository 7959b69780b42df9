import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { watchEarlyInput } from "#app/lib/early-input.ts";
import { rememberLanding } from "./shell/landing.ts";
import { resumeClickAfterReload } from "./shell/resumed-click.ts";

// Production pages carry their CSS inline; in development this lets Vite swap it in place.
if (import.meta.env.DEV) void import("./styles/app.css");

rememberLanding();
watchEarlyInput();
const instrumentations = [resumeClickAfterReload()];

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <HydratedRouter instrumentations={instrumentations} />
    </StrictMode>,
  );
});
