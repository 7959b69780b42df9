import { useState, type ReactNode, type Ref } from "react";

export function CopyButton({
  text,
  what = "",
  ref,
}: {
  text: string;
  what?: string;
  ref?: Ref<HTMLButtonElement>;
}): ReactNode {
  const [label, setLabel] = useState(`Copy ${what}`.trim());
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setLabel("Copied"),
      () => setLabel("Select it, and copy it by hand"),
    );
  return (
    <button ref={ref} type="button" onClick={copy} className="button button-small bg-white">
      {label}
    </button>
  );
}
