import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide";
import { useEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { Icon } from "./icon.tsx";

const tones = {
  info: { icon: Info, colours: "border-aqua-200 bg-aqua-50 *:first:text-aqua-700" },
  success: { icon: CircleCheck, colours: "border-aqua-300 bg-aqua-100 *:first:text-aqua-700" },
  warning: { icon: TriangleAlert, colours: "border-sun-300 bg-sun-100" },
  error: { icon: CircleAlert, colours: "border-rescue-600 bg-rescue-50 *:first:text-rescue-700" },
};

type Props = ComponentProps<"div"> & { tone?: keyof typeof tones };

export function Notice({ tone = "info", className = "", children, ...div }: Props): ReactNode {
  const { icon, colours } = tones[tone];
  return (
    <div {...div} className={`card flex gap-3 rounded-xl p-4 ${colours} ${className}`}>
      <Icon of={icon} size={20} className="mt-0.75" />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}

type FocusedProps = { tone: Props["tone"]; title: string; children?: ReactNode };

/** The outcome of a submit. It takes the focus when it appears, with scripts or without. */
export function FocusedNotice({ tone, title, children }: FocusedProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus(), []);
  return (
    <Notice
      ref={ref}
      tone={tone}
      tabIndex={-1}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- the only way to move focus without scripts
      autoFocus
      role={tone === "success" ? "status" : "alert"}
      className="mb-6"
    >
      <h2 className="text-lg">{title}</h2>
      {children && <div className="mt-1">{children}</div>}
    </Notice>
  );
}
