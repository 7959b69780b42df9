import type { HTMLAttributes } from "react";

type Name =
  | "drawn-text"
  | "open-badge"
  | "outside-script"
  | "scroll-to"
  | "site-island"
  | "stripe-buy-button"
  | "timed-popup"
  | "video-player";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Record<Name, HTMLAttributes<HTMLElement>> {}
  }
}
