import { Download } from "lucide";
import type { ReactNode } from "react";
import { href, Link, useSearchParams } from "react-router";
import { LeadWants } from "#app/features/staff/lead-facts.tsx";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { inboxHref, leadHref } from "#app/features/staff/links.ts";
import { BackToLead } from "#app/features/staff/list-place.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { ActionForm, HiddenInputs, StatusTag } from "#app/features/staff/parts.tsx";
import { Icon } from "#app/ui/icon.tsx";
import { FocusedNotice } from "#app/ui/notice.tsx";
import { formatMoney } from "#domain/pricing/money.ts";
import { countLeads, type PersonLead, type PersonLeads } from "#domain/staff/person.ts";

type Found = PersonLead<ListItem>;
type Props = PersonLeads<ListItem> & { reference: string };

function FoundList({
  leads,
  tickFor,
}: {
  leads: Found[];
  tickFor?: (found: Found) => ReactNode;
}): ReactNode {
  return (
    <ul aria-label="Leads" className="panel divide-y divide-sand-200">
      {leads.map((found) => {
        const { lead, reasons, isContactOnly } = found;
        return (
          <li key={lead.reference} className="flex has-checked:bg-aqua-50">
            {tickFor?.(found)}
            <div className="grid min-w-0 flex-1 gap-x-6 gap-y-1 px-3 py-2.5 leading-snug md:grid-cols-2">
              <div>
                <p className="flex items-start justify-between gap-3">
                  <Link to={leadHref(lead.reference)} className="link text-base wrap-anywhere">
                    {lead.who}
                  </Link>{" "}
                  <StatusTag status={lead.work.status} />
                </p>
                <LeadWants lead={lead} />
              </div>
              <p className="wrap-anywhere">
                {`${reasons.join(". ")}.`}{" "}
                {isContactOnly && (
                  <strong className="block font-semibold">
                    This is someone else's lead. Only its employer contact is downloaded or erased.
                  </strong>
                )}
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Confirmation({
  chosen,
  asOf,
  back,
}: {
  chosen: Found[];
  asOf: number;
  back: string;
}): ReactNode {
  const own = chosen.filter(({ isContactOnly }) => !isContactOnly);
  const wins = own.filter(({ lead }) => lead.work.status === "won");
  const cents = wins.reduce((sum, { lead }) => sum + (lead.work.wonCents ?? 0), 0);
  const contacts = chosen.length - own.length;
  return (
    <>
      <h1 className="text-3xl">Erase this person?</h1>
      <ActionForm
        intent="erase"
        fields={{ asOf: String(asOf) }}
        className="my-4 max-w-prose rounded-xl bg-rescue-50 p-4"
      >
        <HiddenInputs
          values={new URLSearchParams(chosen.map(({ lead }) => ["ticked", lead.reference]))}
        />
        <p className="mb-3">
          {own.length > 0 &&
            `${countLeads(own.length)} will be gone for good, with every note, quote and delivery. `}
          {contacts > 0 &&
            `The employer contact will be taken out of ${countLeads(contacts)} of other people. `}
          {wins.length > 0 && (
            <strong className="font-semibold">{`${countLeads(wins.length)} won, for ${formatMoney(cents)}, will leave the reports. `}</strong>
          )}
          Copies already sent elsewhere, and backups, stay as they are.
        </p>
        <div className="flex flex-wrap gap-2">
          <button className="button button-small button-main">Yes, Erase</button>
          <Link to={back} className="button button-small">
            Go Back
          </Link>
        </div>
      </ActionForm>
      <FoundList leads={chosen} />
      <ActionReply />
    </>
  );
}

/** Keeps the ticks in the address, for Back and a reload. The router is not told, since it would load the leads again. */
function keepTicks(form: HTMLFormElement): void {
  const ticks = new FormData(form).getAll("ticked").map((value) => ["ticked", String(value)]);
  history.replaceState(history.state, "", `?${new URLSearchParams(ticks)}`);
}

export function PersonPage({ reference, leads, count, asOf }: Props): ReactNode {
  const [query] = useSearchParams();
  const isTicked = ({ lead, isSure }: Found): boolean =>
    query.has("ticked") ? query.getAll("ticked").includes(lead.reference) : isSure;
  const chosen = leads.filter(isTicked);
  const path = href("/staff/leads/:reference/person", { reference });
  if (query.has("erase") && chosen.length > 0) {
    const ticks = new URLSearchParams([...query].filter(([name]) => name === "ticked"));
    return <Confirmation chosen={chosen} asOf={asOf} back={`${path}?${ticks}`} />;
  }

  const tickFor = (found: Found): ReactNode => (
    <label className="flex cursor-pointer items-start py-3 pr-1 pl-4">
      <input
        type="checkbox"
        name="ticked"
        value={found.lead.reference}
        defaultChecked={isTicked(found)}
        aria-label={`${found.lead.who}, ${found.lead.reference}`}
      />
    </label>
  );
  return (
    <form action={path} onChange={({ currentTarget }) => keepTicks(currentTarget)}>
      <BackToLead reference={reference} />
      <h1 className="text-3xl">Everything about this person</h1>
      <p className="mt-2 mb-4 max-w-prose">
        These leads share an e-mail address or a phone number, now or in the past. Colleagues and
        families share them too, so tick only those that are this person's. The download has the
        answers, notes, timeline and quotes of each, and where it was sent. A win that you erase
        leaves the reports.
      </p>
      {chosen.length === 0 && (
        <FocusedNotice tone="error" title="Tick at least one lead">
          Nothing was downloaded or erased.
        </FocusedNotice>
      )}
      {count > leads.length && (
        <p className="muted mb-2">{`These are the likeliest ${leads.length} of ${count}.`}</p>
      )}
      {/* With nothing ticked the form still names `ticked`, which then means none and not the usual ones. */}
      <input type="hidden" name="ticked" value="" />
      <FoundList leads={leads} tickFor={tickFor} />
      <div className="mt-4 flex flex-wrap gap-2">
        <button
          formAction={`/api/leads/${reference}/person`}
          className="button button-small button-solid"
        >
          <Icon of={Download} size={16} /> Download
        </button>
        <button name="erase" className="button button-small text-rescue-700">
          Erase…
        </button>
      </div>
    </form>
  );
}

export function Erased({ message }: { message?: string }): ReactNode {
  return (
    <>
      <h1 className="mb-4 text-3xl">Everything about this person</h1>
      <FocusedNotice tone="success" title="Done">
        {message}
      </FocusedNotice>
      <Link to={inboxHref()} className="button button-small">
        Back to the Inbox
      </Link>
    </>
  );
}
