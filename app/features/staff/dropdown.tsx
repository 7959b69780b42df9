import { useEffect, useRef, useState, type ReactNode } from "react";

type Props = { label: string; isCurrent?: boolean; summaryClass?: string; children: ReactNode };

/** A panel that opens on top of the page, so that nothing moves. It fills the width of its nearest positioned parent. */
export function Dropdown({
  label,
  isCurrent,
  summaryClass = "button button-small button-tight w-full",
  children,
}: Props): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    const details = ref.current;
    if (!isOpen || !details) return undefined;
    details.lastElementChild?.scrollIntoView({ block: "nearest" });
    function close(event: Event): void {
      const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
      const target = event.target as Element;
      const isElsewhere = event.type !== "keydown" && !details?.contains(target);
      if (isEscape) details?.querySelector("summary")?.focus();
      if (isEscape || isElsewhere || (event.type === "click" && target.closest("a")))
        details?.removeAttribute("open");
    }
    const events = ["click", "keydown"];
    for (const type of events) document.addEventListener(type, close);
    return () => events.forEach((type) => document.removeEventListener(type, close));
  }, [isOpen]);

  return (
    <details
      ref={ref}
      name="drop"
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      className="flex-auto"
    >
      <summary aria-current={isCurrent || undefined} className={`list-none ${summaryClass}`}>
        {label}
      </summary>
      <div className="card absolute top-full right-0 z-20 mt-1.5 w-full min-w-56 scroll-mb-24 rounded-xl p-3 shadow-lift">
        {children}
      </div>
    </details>
  );
}
