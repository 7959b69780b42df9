import type { ReactNode } from "react";
import { href, Link } from "react-router";

export function OwnersOnly(): ReactNode {
  return (
    <>
      <h1 className="text-3xl">For owners only</h1>
      <p className="muted mt-2">
        Your account cannot open this page. Ask an owner, or go{" "}
        <Link to={href("/staff")} className="link">
          back to today's work
        </Link>
        .
      </p>
    </>
  );
}
