import type { ReactNode } from "react";
import { Panel } from "#app/features/staff/parts.tsx";
import { controlProps, FieldError } from "#app/ui/field.tsx";
import { weekdays } from "#content/business.ts";
import type { EditionForm } from "#domain/edition/review.ts";
import { clockTime } from "#domain/time/hours-in-words.ts";
import { EditionEditor } from "./edition-editor.tsx";
import { LogoPicker } from "./logo-picker.tsx";
import type { Draft } from "./use-draft.ts";
import { ValueBox } from "./value-box.tsx";

const halfHours = Array.from({ length: 49 }, (_, index) => index / 2);

function TimeSelect({
  draft,
  name,
  canClose,
}: {
  draft: Draft;
  name: string;
  canClose?: boolean;
}): ReactNode {
  const { label, text, live, error } = draft.controlOf(name);
  return (
    <select
      {...controlProps(name, error)}
      name={name}
      aria-label={label}
      value={text}
      onChange={({ target }) => draft.set({ [name]: target.value })}
      className={`input min-h-10 py-1 pr-0 pl-2 ${text === live ? "" : "bg-sun-100"}`}
    >
      {canClose && <option value="">Closed</option>}
      {(canClose ? halfHours.slice(0, -1) : halfHours.slice(1)).map((hour) => (
        <option key={hour} value={hour}>
          {clockTime(hour)}
        </option>
      ))}
    </select>
  );
}

function Weekday({ draft, index }: { draft: Draft; index: number }): ReactNode {
  const [opens, closes] = [draft.controlOf(`opens.${index}`), draft.controlOf(`closes.${index}`)];
  const isAsStarted = opens.text === opens.start && closes.text === closes.start;
  return (
    <div className="grid grid-cols-2 items-center gap-x-2 gap-y-1 py-1 sm:grid-cols-[1fr_8rem_8rem]">
      <div className="col-span-full empty:hidden">
        {[opens, closes].map(({ key, error }) => (
          <FieldError key={key} id={key} error={error} />
        ))}
      </div>
      <p className="flex items-center justify-between gap-2 font-semibold max-sm:col-span-2">
        {weekdays[index]}
        <button
          type="button"
          aria-label={`Reset ${weekdays[index]}`}
          onClick={() => draft.set({ [opens.key]: opens.start, [closes.key]: closes.start })}
          className={`link min-h-6 text-xs noscript:invisible ${isAsStarted ? "invisible" : ""}`}
        >
          Reset
        </button>
      </p>
      <TimeSelect draft={draft} name={opens.key} canClose />
      <div className={opens.text ? "" : "not-noscript:invisible"}>
        <TimeSelect draft={draft} name={closes.key} />
      </div>
    </div>
  );
}

function Sections({ draft }: { draft: Draft }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      <div className="grid grid-cols-1 gap-4">
        <Panel title="Announcement bar">
          <ValueBox draft={draft} name="announcement" hint="One line, at the top of every page." />
          <ValueBox
            draft={draft}
            name="announcementLink"
            label="Link"
            hint="A page of this site, such as /pricing, or an https address."
            inputMode="url"
          />
          <div className="grid grid-cols-2 gap-3">
            <ValueBox draft={draft} name="announcementFrom" label="First day" type="date" />
            <ValueBox draft={draft} name="announcementTo" label="Last day" type="date" />
          </div>
        </Panel>
        <Panel title="Hours, in New York time">
          {weekdays.map((weekday, index) => (
            <Weekday key={weekday} draft={draft} index={index} />
          ))}
          <div className="mt-4">
            <ValueBox
              draft={draft}
              name="closedDates"
              rows={3}
              hint="One to a line, such as July 4, 2027, or 2027-12-24 to 2027-12-26."
            />
          </div>
        </Panel>
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Panel title="The business">
          <ValueBox draft={draft} name="name" />
          <LogoPicker draft={draft} />
          <ValueBox draft={draft} name="phone" type="tel" />
          <ValueBox draft={draft} name="email" inputMode="email" />
          <ValueBox draft={draft} name="address" rows={2} />
          <ValueBox
            draft={draft}
            name="issuer"
            hint="It follows the words “Cards are issued by”."
          />
        </Panel>
        <Panel title="For a purchasing office">
          <ValueBox
            draft={draft}
            name="w9"
            hint="Anyone can open these, from the footer and from a quote."
            inputMode="url"
          />
          <ValueBox draft={draft} name="insurance" inputMode="url" />
        </Panel>
      </div>
    </div>
  );
}

export function SettingsPage({ edition }: { edition: EditionForm }): ReactNode {
  return (
    <EditionEditor
      title="Settings"
      edition={edition}
      intro="Whatever you leave empty is not shown."
    >
      {(draft) => <Sections draft={draft} />}
    </EditionEditor>
  );
}
