import type { ReactNode } from "react";
import { data, href, redirect, redirectDocument, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { SignIn } from "#app/features/staff/sign-in.tsx";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import type { Failure } from "#app/lib/result.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { ShellHandle } from "#app/shell/shell.tsx";
import { denials } from "#domain/staff/access.ts";
import type { Route } from "./+types/sign-in.ts";

// Only our own staff pages, so that the form cannot be made to send staff elsewhere.
const staffPath = /^\/(staff(\/leads\/[\w-]+)?|test-webhook)(\?[!-~]*)?$/;

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<
  Response | ReturnType<typeof data<{ denial: Failure; next: string }>>
> {
  const { signIn, signOut } = context.get(servicesContext);
  const form = await readFormData(request);
  // A whole new document, so that no lead stays in the tab's memory.
  if (form.has("signOut"))
    return redirectDocument(href("/staff"), {
      status: 303,
      headers: { "Set-Cookie": (await signOut()).cookie },
    });

  const next = staffPath.test(textOf(form, "next")) ? textOf(form, "next") : href("/staff");
  const result = await signIn(textOf(form, "key"));
  if (!result.ok) return data({ denial: result, next }, result.status);
  return redirect(next, { status: 303, headers: { "Set-Cookie": result.cookie } });
}

export const handle: ShellHandle = { hideHeader: true, isDesk: true };

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Staff Sign-In", description: "For staff.", noindex: true });
}

export default function SignInRoute({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <SignIn
      denial={actionData?.denial ?? denials.signedOut}
      next={actionData?.next ?? href("/staff")}
    />
  );
}
