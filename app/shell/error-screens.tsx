import type { ReactNode } from "react";
import { href } from "react-router";
import { DeadEnd } from "#app/ui/dead-end.tsx";
import { Link } from "#app/ui/link.tsx";
import { PhoneLink } from "./contact-links.tsx";
import { useSite } from "./use-site.ts";

export function PageNotFound(): ReactNode {
  return (
    <DeadEnd
      title="404 Page Not Found"
      text="The page you are looking for doesn't exist or has been moved."
    >
      <Link to={href("/")} className="button button-main">
        Return to Homepage
      </Link>
      <Link to={href("/courses")} className="button">
        View Courses
      </Link>
    </DeadEnd>
  );
}

export function UnexpectedError(): ReactNode {
  const { phone } = useSite();
  return (
    <DeadEnd
      title="Something Went Wrong"
      text="We could not show this page. Please try again in a moment, or get in touch and we will help you directly."
    >
      {/* A new document, since it may be our scripts that have failed. */}
      <a href={href("/contact-register")} className="button button-main">
        Contact Us/Register
      </a>
      {phone && <PhoneLink className="button">Call {phone}</PhoneLink>}
    </DeadEnd>
  );
}
