import { Pencil } from "lucide";
import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { useMailto } from "#app/features/staff/contact-buttons.tsx";
import { Panel } from "#app/features/staff/parts.tsx";
import { Icon } from "#app/ui/icon.tsx";
import { telHref } from "#domain/input/phone.ts";
import { describeLead, type LeadLine } from "#domain/lead/describe.ts";
import type { LeadFile } from "#domain/staff/desk.ts";

function Value({
  line: { kind, value },
  reference,
}: {
  line: LeadLine & { value: string };
  reference: string;
}): ReactNode {
  const mailto = useMailto(value, reference);
  const link = kind === "email" ? mailto : kind === "phone" && telHref(value);
  return link ? (
    <a href={link} className="link">
      {value}
    </a>
  ) : (
    value
  );
}

export function AnswersPanel({ data }: LeadFile): ReactNode {
  const { reference } = data;
  const edit = (
    <Link to={href("/staff/leads/:reference/edit", { reference })} className="button button-small">
      <Icon of={Pencil} size={14} /> Edit
    </Link>
  );
  return (
    <Panel title="Answers" action={edit}>
      <dl>
        {describeLead(data).map((line) => (
          <div
            key={line.label}
            className="grid grid-cols-[7rem_1fr] gap-3 border-t border-sand-200 py-2 sm:grid-cols-[10rem_1fr]"
          >
            <dt className="muted">{line.label}</dt>
            <dd className="wrap-anywhere whitespace-pre-wrap">
              <Value line={line} reference={reference} />
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
