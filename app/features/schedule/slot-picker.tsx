import { useMemo, useState, type ReactNode } from "react";
import { slotsByDay } from "#app/domain/call-slots.ts";
import { AccordionItem } from "#app/ui/accordion.tsx";
import { FieldError } from "#app/ui/field.tsx";
import { businessHours } from "#content/business.ts";

type Props = { slots: number[]; timeZone: string; chosen: number | null; error?: string };

export function zoneName(timeZone: string): string {
  return timeZone === businessHours.timeZone
    ? "Eastern Time"
    : `your time zone, ${timeZone.replaceAll("_", " ")}`;
}

/** The days regroup when the visitor's zone becomes known, which must not undo an early choice. */
function pickedEarly(): number | undefined {
  if (import.meta.env.SSR) return undefined;
  const radio = document.querySelector<HTMLInputElement>("[name=slot]:checked");
  return radio ? Date.parse(radio.value) : undefined;
}

export function SlotPicker({ slots, timeZone, chosen, error }: Props): ReactNode {
  const days = useMemo(() => slotsByDay(slots, timeZone), [slots, timeZone]);
  const [early] = useState(pickedEarly);
  const picked = timeZone === businessHours.timeZone ? chosen : (early ?? chosen);
  const openDay = days.find((day) => day.slots.some(({ at }) => at === picked)) ?? days[0];

  return (
    <fieldset className="min-w-0" aria-describedby="slot-hint">
      <legend className="font-semibold">When would you like us to call?</legend>
      <p id="slot-hint" className="muted mb-2 text-sm">{`Times are in ${zoneName(timeZone)}.`}</p>
      <FieldError id="slot" error={error} />
      <div key={timeZone}>
        {days.map((day) => (
          <AccordionItem
            key={day.label}
            title={day.label}
            name="call-day"
            open={day === openDay}
            suppressHydrationWarning
          >
            <div className="grid grid-cols-2 gap-2 min-[24rem]:grid-cols-3 sm:grid-cols-4">
              {day.slots.map(({ at, label }, index) => (
                <label
                  key={at}
                  className="choice items-center gap-1.5 px-2 py-2.5 text-sm tabular-nums"
                >
                  <input
                    id={day === openDay && index === 0 ? "slot" : undefined}
                    type="radio"
                    name="slot"
                    value={new Date(at).toISOString()}
                    defaultChecked={at === picked}
                    aria-label={`${label}, ${day.label}`}
                    className="size-4"
                  />
                  {label}
                </label>
              ))}
            </div>
          </AccordionItem>
        ))}
      </div>
    </fieldset>
  );
}
