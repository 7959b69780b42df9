import { useMemo, useState, type ReactNode } from "react";
import { useEarlyInput } from "#app/lib/early-input.ts";
import { FieldError } from "#app/ui/field.tsx";
import { officeTimeZone } from "#content/business.ts";
import type { CallRequestInput } from "#domain/lead/submission.ts";
import { slotsByDay, type SlotDay } from "#domain/time/call-slots.ts";

export function zoneName(timeZone: string): string {
  return timeZone === officeTimeZone
    ? "Eastern Time"
    : `your time zone, ${timeZone.replaceAll("_", " ")}`;
}

// Each day's times are a radio group of their own: in one group, Tab would stop only at a checked
// time, which may be hidden under another day.
const slotName = (day: unknown): string => `slot-${day}`;

export function callRequestOf(form: FormData, reference: string): CallRequestInput {
  const text = (name: string): string => String(form.get(name) ?? "");
  return {
    reference,
    slot: text(slotName(text("day"))),
    phone: text("phone"),
    timeZone: text("timeZone"),
  };
}

export const callFormId = "call-form";

type DayProps = { day: SlotDay; number: number; isShown: boolean; picked: number | null };

/** The day's button joins the row above; its times, shown by CSS alone, go underneath. */
function Day({ day, number, isShown, picked }: DayProps): ReactNode {
  const [weekday, date] = day.label.split(", ");
  return (
    <div className="group/day contents">
      <label className="choice items-center gap-2 p-2.5 text-sm">
        <input type="radio" name="day" value={number} defaultChecked={isShown} className="size-4" />
        <span className="font-semibold">
          {weekday} <span className="muted block font-normal">{date}</span>
        </span>
      </label>
      <fieldset className="order-last col-span-full mt-4 hidden min-w-0 group-has-[[name=day]:checked]/day:block">
        <legend className="mb-2 font-semibold">{`Times on ${day.label}`}</legend>
        <div className="grid grid-cols-2 gap-2 min-[24rem]:grid-cols-3 sm:grid-cols-4">
          {day.slots.map(({ at, label }, index) => (
            <label
              key={at}
              className="choice items-center gap-1 px-1.5 py-2.5 text-sm whitespace-nowrap sm:gap-2 sm:px-2.5"
            >
              <input
                id={isShown && index === 0 ? "slot" : undefined}
                type="radio"
                name={slotName(number)}
                value={new Date(at).toISOString()}
                defaultChecked={at === picked}
                className="size-4"
              />
              {label}
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  );
}

type Props = { slots: number[]; timeZone: string; chosen: number | null; error?: string };

export function SlotPicker({ slots, timeZone, chosen, error }: Props): ReactNode {
  const days = useMemo(() => slotsByDay(slots, timeZone), [slots, timeZone]);
  // The days regroup when the visitor's zone becomes known, which must not undo an early choice.
  const [early, setEarly] = useState<number>();
  useEarlyInput(callFormId, (typed) => {
    const lastDay = [...typed.keys()].findLast((name) => name.startsWith(slotName("")));
    const [slot] = typed.get(slotName(typed.get("day")?.[0])) ?? typed.get(lastDay ?? "") ?? [];
    if (slot) setEarly(Date.parse(slot));
  });
  const picked = early ?? chosen;
  const shownDay = days.find((day) => day.slots.some(({ at }) => at === picked)) ?? days[0];

  return (
    <fieldset className="min-w-0" aria-describedby="slot-hint">
      <legend className="font-semibold">When would you like us to call?</legend>
      <p id="slot-hint" className="muted mb-2 text-sm">{`Times are in ${zoneName(timeZone)}.`}</p>
      <FieldError id="slot" error={error} />
      <div key={`${timeZone} ${early}`} className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {days.map((day, number) => (
          <Day
            key={day.label}
            day={day}
            number={number}
            isShown={day === shownDay}
            picked={picked}
          />
        ))}
      </div>
    </fieldset>
  );
}
