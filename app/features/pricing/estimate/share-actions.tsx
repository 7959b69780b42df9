import { Link as LinkIcon, Printer } from "lucide";
import { useState, type ReactNode } from "react";
import { Icon } from "#app/ui/icon.tsx";

export function ShareActions(): ReactNode {
  const [outcome, setOutcome] = useState("");

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      setOutcome("Link copied");
    } catch {
      setOutcome("Copy the link from the address bar");
    }
  }

  return (
    <div className="mt-4 flex flex-wrap items-center gap-2 print:hidden noscript:hidden">
      <button
        type="button"
        onClick={copyLink}
        onBlur={() => setOutcome("")}
        className="button button-small"
      >
        <Icon of={LinkIcon} size={16} />
        Copy link
      </button>
      <button type="button" data-prints className="button button-small">
        <Icon of={Printer} size={16} />
        Print
      </button>
      <p role="status" className="text-sm font-semibold">
        {outcome}
      </p>
    </div>
  );
}
