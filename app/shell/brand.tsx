import type { ReactNode } from "react";
import { href } from "react-router";
import { useSite } from "./use-edition.ts";

export function Brand(): ReactNode {
  const { name, logo } = useSite();
  return (
    <a href={href("/")} className="flex flex-1 items-center gap-2.5">
      {logo ? (
        <img
          src={logo.url}
          alt=""
          width={logo.width}
          height={40}
          className="h-10 flex-none rounded-md bg-white object-contain"
        />
      ) : (
        <svg
          aria-hidden
          viewBox="0 0 40 40"
          fill="none"
          strokeWidth="10"
          className="size-10 flex-none"
        >
          <circle cx="20" cy="20" r="14" className="stroke-white" />
          <circle
            cx="20"
            cy="20"
            r="14"
            strokeDasharray="11"
            strokeDashoffset="-5.5"
            className="stroke-rescue-500"
          />
        </svg>
      )}
      <span className="max-w-48 min-w-0 font-display text-[1.0625rem] leading-[1.1] font-bold wrap-anywhere">
        {name}
      </span>
    </a>
  );
}
