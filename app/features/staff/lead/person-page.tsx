import { Download } from "lucide";
import type { ReactNode } from "react";
import { href } from "react-router";
import type { Review } from "#app/features/staff/inbox/bulk-page.tsx";
import { LeadList } from "#app/features/staff/inbox/lead-list.tsx";
import { BackToLead } from "#app/features/staff/list-place.tsx";
import { Icon } from "#app/ui/icon.tsx";
import { Link } from "#app/ui/link.tsx";

export function PersonPage({ reference, count, leads }: Review & { reference: string }): ReactNode {
  const erasing = new URLSearchParams({ sameEmailAs: reference, all: "true", change: "delete" });
  return (
    <>
      <BackToLead reference={reference} />
      <h1 className="text-3xl">Everything about this person</h1>
      <p className="mt-2 max-w-prose wrap-anywhere">
        {leads[0]?.email
          ? `These are the leads with the address ${leads[0].email}, held ones included.`
          : "This lead has no e-mail address, so no other is linked to it."}{" "}
        One address can stand for a whole family, so read the list first. The download has their
        answers, notes, timelines and quotes, and where each was sent.
      </p>
      <div className="my-4 flex flex-wrap gap-2">
        <a href={`/api/leads/${reference}/person`} className="button button-small button-solid">
          <Icon of={Download} size={16} /> Download
        </a>
        <Link
          to={`${href("/staff/bulk")}?${erasing}`}
          className="button button-small text-rescue-700"
        >
          Erase…
        </Link>
      </div>
      {count > leads.length && (
        <p className="muted mb-2">{`These are the newest ${leads.length} of ${count}.`}</p>
      )}
      <LeadList leads={leads} />
    </>
  );
}
