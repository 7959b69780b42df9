import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const tones = {
  info: { Icon: Info, colours: "border-aqua-200 bg-aqua-50 *:first:text-aqua-700" },
  success: { Icon: CircleCheck, colours: "border-aqua-300 bg-aqua-100 *:first:text-aqua-700" },
  warning: { Icon: TriangleAlert, colours: "border-sun-300 bg-sun-100" },
  error: { Icon: CircleAlert, colours: "border-rescue-600 bg-rescue-50 *:first:text-rescue-700" },
};

type Props = ComponentProps<"div"> & { tone?: keyof typeof tones };

export function Notice({ tone = "info", className = "", children, ...div }: Props): ReactNode {
  const { Icon, colours } = tones[tone];
  return (
    <div {...div} className={`card flex gap-3 rounded-xl p-4 ${colours} ${className}`}>
      <Icon size={20} className="mt-0.75" />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}
