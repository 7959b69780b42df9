import type { ReactNode } from "react";
import { href } from "react-router";
import SocketDebugger from "#app/features/socket-debugger/socket-debugger.island.tsx";
import { Island } from "#app/shell/island.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { BackLink } from "#app/ui/back-link.tsx";

export const meta = pageMeta({
  title: "WebSocket Debugging",
  description: "Open a socket to the nearest data center, send a message and time its echo.",
  noindex: true,
});

export default function WebSocketDebug(): ReactNode {
  return (
    <div className="wrap max-w-4xl py-8 sm:py-12">
      <BackLink to={href("/")}>Back to Home</BackLink>
      <h1 className="mt-3 text-section">WebSocket Debugging</h1>
      <p className="muted mt-2 mb-6">
        <code>/ws</code> echoes each message to its sender, from the data center nearest to you.
      </p>
      <Island of={SocketDebugger} props={{}} />
    </div>
  );
}
