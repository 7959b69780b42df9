import type { ReactNode } from "react";
import { data, href, redirectDocument, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { Join, type JoinRefusal } from "#app/features/staff/join.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import type { Result } from "#app/lib/result.ts";
import type { Route } from "./+types/join.ts";

const tokenOf = ({ url }: Request): string => new URL(url).searchParams.get("token") ?? "";

export async function loader({
  request,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<Result>>> {
  const checked = await context.get(servicesContext).checkLink(tokenOf(request));
  return data(checked, checked.ok ? 200 : checked.status);
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | ReturnType<typeof data<JoinRefusal>>> {
  const form = await readFormData(request);
  const [email, password] = [textOf(form, "email"), textOf(form, "password")];
  const joined = await context.get(servicesContext).join(tokenOf(request), { email, password });
  if (!joined.ok) return data({ ...joined, email }, joined.status);
  return redirectDocument(href("/staff"), { status: 303, headers: joined.headers });
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Set Your Password");
}

export default function JoinRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <Join link={loaderData} refusal={actionData} />;
}
