import { useEffect, useState, type ReactNode } from "react";
import type { ToastMessage, ToastRegion } from "./toast-region.tsx";

/**
 * Fetches the toast's library once the page is working, since no toast is due before then. If that
 * fails nothing is lost: whatever a toast says is on the page too.
 */
export function Toaster({ toast }: { toast: ToastMessage | null }): ReactNode {
  const [loaded, setLoaded] = useState<{ ToastRegion: typeof ToastRegion }>();
  useEffect(() => void import("./toast-region.tsx").then(setLoaded, () => {}), []);
  return loaded && <loaded.ToastRegion toast={toast} />;
}
