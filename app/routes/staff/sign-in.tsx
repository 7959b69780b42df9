import type { ReactNode } from "react";
import { data, redirect, useSearchParams, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { staffPathOrFront } from "#app/features/staff/links.ts";
import { SignIn } from "#app/features/staff/sign-in.tsx";
import { signedOutUrl, useForgetIfSignedOut } from "#app/features/staff/sign-out.ts";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import type { Failure } from "#app/lib/result.ts";
import { denials } from "#domain/staff/access.ts";
import type { Route } from "./+types/sign-in.ts";

export async function loader({ context }: Route.LoaderArgs): Promise<{ hasAccounts: boolean }> {
  return { hasAccounts: await context.get(servicesContext).hasAccounts() };
}

type Refused = { denial: Failure; next: string; triedEmail?: string };

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | ReturnType<typeof data<Refused>>> {
  const { signIn, signInWithKey, signOut } = context.get(servicesContext);
  const form = await readFormData(request);
  if (form.has("signOut")) return redirect(signedOutUrl, { status: 303, headers: await signOut() });

  const next = staffPathOrFront(textOf(form, "next"));
  const email = form.has("key") ? undefined : textOf(form, "email");
  const result = await (email === undefined
    ? signInWithKey(textOf(form, "key"))
    : signIn(email, textOf(form, "password")));
  if (!result.ok) return data({ denial: result, next, triedEmail: email }, result.status);
  return redirect(next, { status: 303, headers: result.headers });
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Staff Sign-In");
}

export default function SignInRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const next = staffPathOrFront(useSearchParams()[0].get("next") ?? "");
  useForgetIfSignedOut();
  return <SignIn denial={denials.signedOut} next={next} {...loaderData} {...actionData} />;
}
