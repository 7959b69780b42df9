import type { ReactNode } from "react";
import { data, href, redirect, redirectDocument, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { SignIn } from "#app/features/staff/sign-in.tsx";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { ShellHandle } from "#app/shell/shell.tsx";
import { denialStatus, type Denial } from "#domain/staff/access.ts";
import type { Route } from "./+types/sign-in.ts";

// Only our own staff pages, so that the form cannot be made to send staff elsewhere.
const staffPath = /^\/(staff(\/leads\/[\w-]+)?|test-webhook)(\?[!-~]*)?$/;

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<
  Response | ReturnType<typeof data<{ denial: Denial; next: string }>>
> {
  const { signIn, signOutCookie } = context.get(servicesContext);
  const form = await readFormData(request);
  // A whole new document, so that no lead stays in the tab's memory.
  if (form.has("signOut"))
    return redirectDocument(href("/staff"), {
      status: 303,
      headers: { "Set-Cookie": signOutCookie() },
    });

  const next = staffPath.test(textOf(form, "next")) ? textOf(form, "next") : href("/staff");
  const result = await signIn(textOf(form, "key"));
  if ("denial" in result) return data({ denial: result.denial, next }, denialStatus(result.denial));
  return redirect(next, { status: 303, headers: { "Set-Cookie": result.cookie } });
}

export const handle: ShellHandle = { hideHeader: true, hideFooter: true };

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Staff Sign-In", description: "For staff.", noindex: true });
}

export default function SignInRoute({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <SignIn denial={actionData?.denial ?? "signed-out"} next={actionData?.next ?? href("/staff")} />
  );
}
