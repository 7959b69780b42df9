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

/**
 * The time that was picked, and the day that was opened since. They are not kept by their place in the
 * list, because the days regroup when the visitor's zone becomes known.
 */
type Choice = { at: number | null; dayLabel?: string };

type DayProps = {
  day: SlotDay;
  number: number;
  isShown: boolean;
  picked: number | null;
  onChoose: (choice: Choice) => void;
};

/** The day's button joins the row above; its times, shown by CSS alone, go underneath. */
function Day({ day, number, isShown, picked, onChoose }: DayProps): ReactNode {
  const [weekday, date] = day.label.split(", ");
  return (
    <div className="group/day contents">
      <label className="choice items-center gap-2 p-2.5 text-sm">
        <input
          type="radio"
          name="day"
          value={number}
          checked={isShown}
          onChange={() => onChoose({ at: picked, dayLabel: day.label })}
          className="size-4"
        />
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
                checked={at === picked}
                onChange={() => onChoose({ at })}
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
  const [choice, setChoice] = useState<Choice>({ at: chosen });
  const shownDay =
    days.find(({ label }) => label === choice.dayLabel) ??
    days.find((day) => day.slots.some(({ at }) => at === choice.at)) ??
    days[0];
  useEarlyInput(callFormId, (typed) => {
    const [number] = typed.get("day") ?? [];
    const [slot] = typed.get(slotName(number ?? days.findIndex((day) => day === shownDay))) ?? [];
    const dayLabel = days[Number(number)]?.label;
    setChoice(slot ? { at: Date.parse(slot) } : { at: chosen, dayLabel });
  });

  return (
    <fieldset className="min-w-0" aria-describedby="slot-hint">
      <legend className="font-semibold">When would you like us to call?</legend>
      <p id="slot-hint" className="muted mb-2 text-sm">{`Times are in ${zoneName(timeZone)}.`}</p>
      <FieldError id="slot" error={error} />
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {days.map((day, number) => (
          <Day
            key={day.label}
            day={day}
            number={number}
            isShown={day === shownDay}
            picked={choice.at}
            onChoose={setChoice}
          />
        ))}
      </div>
    </fieldset>
  );
}
