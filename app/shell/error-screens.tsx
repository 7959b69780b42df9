import type { ReactNode } from "react";
import { href, isRouteErrorResponse, type MetaDescriptor } from "react-router";
import { DeadEnd } from "#app/ui/dead-end.tsx";
import { PhoneLink } from "./contact-links.tsx";
import { pageMeta, type MetaArgs } from "./page-meta.ts";
import { useSite } from "./use-edition.ts";

function PageNotFound(): ReactNode {
  return (
    <DeadEnd
      title="404 Page Not Found"
      text="The page you are looking for doesn't exist or has been moved."
    >
      <a href={href("/")} className="button button-main">
        Return to Homepage
      </a>
      <a href={href("/courses")} className="button">
        View Courses
      </a>
    </DeadEnd>
  );
}

function UnexpectedError(): ReactNode {
  const { phone } = useSite();
  return (
    <DeadEnd
      title="Something Went Wrong"
      text="We could not show this page. Please try again in a moment, or get in touch and we will help you directly."
    >
      <a href={href("/contact-register")} className="button button-main">
        Contact Us/Register
      </a>
      {phone && <PhoneLink className="button">Call {phone}</PhoneLink>}
    </DeadEnd>
  );
}

const isNotFound = (error: unknown): boolean => isRouteErrorResponse(error) && error.status === 404;

export function ErrorScreen({ error }: { error: unknown }): ReactNode {
  return isNotFound(error) ? <PageNotFound /> : <UnexpectedError />;
}

export function errorMeta(args: MetaArgs & { error?: unknown }): MetaDescriptor[] {
  if (!args.error || !args.matches[0]?.loaderData) return [];
  const title = isNotFound(args.error) ? "404 Page Not Found" : "Something Went Wrong";
  return pageMeta({ title, description: "This page is not available.", noindex: true })(args);
}
