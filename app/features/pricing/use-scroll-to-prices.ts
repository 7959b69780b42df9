import { useEffect } from "react";
import { useLocation, useNavigationType } from "react-router";

export const pricesId = "prices";

const scrollDelayMs = 100;

/** While `wanted`, each arrival scrolls to the prices, unless it has a place of its own to go. */
export function useScrollToPrices(wanted: boolean): void {
  const { key, hash } = useLocation();
  const isReturn = useNavigationType() === "POP";

  useEffect(() => {
    if (!wanted || hash) return;
    const timer = setTimeout(() => {
      // Back, or a reload, has restored the place where the visitor was reading.
      if (isReturn && scrollY > 0) return;
      const prices = document.getElementById(pricesId);
      const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      prices?.focus({ preventScroll: true });
      prices?.scrollIntoView({ behavior: isCalm ? "instant" : "smooth" });
    }, scrollDelayMs);
    return () => clearTimeout(timer);
  }, [wanted, key, hash, isReturn]);
}
