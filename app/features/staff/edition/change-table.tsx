import type { ReactNode } from "react";
import { logoOf } from "#domain/edition/business.ts";
import type { ValueChange } from "#domain/edition/review.ts";

function Shown({ name, text }: { name: string; text: string }): ReactNode {
  if (name !== "logo") return text;
  const logo = logoOf(text);
  return logo ? (
    <img
      src={logo.url}
      alt="A logo"
      width={logo.width}
      height={40}
      className="h-10 object-contain"
    />
  ) : (
    "None"
  );
}

export function ChangeTable({
  changes,
  caption,
}: {
  changes: ValueChange[];
  caption: string;
}): ReactNode {
  return (
    <table className="w-full table-fixed text-left leading-snug wrap-anywhere tabular-nums">
      <caption className="sr-only">{caption}</caption>
      <thead className="muted text-xs">
        <tr>
          <th scope="col" className="w-2/5 pb-1 font-medium sm:w-1/2">
            What
          </th>
          <th scope="col" className="pb-1 pl-2 font-medium">
            Old
          </th>
          <th scope="col" className="pb-1 pl-2 font-medium">
            New
          </th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ key, label, from, to, isContested }) => (
          <tr
            key={key}
            className={`border-t border-sand-200 align-top ${isContested ? "bg-sun-100" : ""}`}
          >
            <th scope="row" className="py-1.5 font-normal">
              {label}{" "}
              {isContested && (
                <strong className="block">
                  Another owner changed this while you were editing.
                </strong>
              )}
            </th>
            <td className="muted py-1.5 pl-2">
              <Shown name={key} text={from} />
            </td>
            <td className="py-1.5 pl-2 font-semibold">
              <Shown name={key} text={to} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
