import { useDeferredValue, type ReactNode } from "react";
import { useLocation, useNavigationType } from "react-router";

/** After a click, a long page shows its heading first and this part next, so that a slow phone answers at once. */
export function AfterHeading({ children }: { children: ReactNode }): ReactNode {
  const { hash } = useLocation();
  // Back, and a link to a place on the page, need the whole page to scroll in.
  const opensAtTop = useNavigationType() === "PUSH" && !hash;
  return useDeferredValue(true, !opensAtTop) ? children : <div aria-busy className="h-dvh" />;
}
