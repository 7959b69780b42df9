import { data, type LoaderFunctionArgs } from "react-router";
import { deskContext, type StaffDesk } from "#app/context.ts";
import type { Result } from "#app/lib/result.ts";

export type PageData<Shown> = ReturnType<typeof data<Result<Shown>>>;

/** Loads a staff page. If the desk refuses, the page gets the refusal, with its status. */
export async function loadStaffPage<Shown>(
  { context }: Pick<LoaderFunctionArgs, "context">,
  read: (desk: StaffDesk) => Promise<Result<Shown>>,
): Promise<PageData<Shown>> {
  const opened = context.get(deskContext);
  const result = opened.ok ? await read(opened.desk) : opened;
  // With no session the frame shows the sign-in, which is an ordinary page with status 200.
  return data(result, result.ok || !opened.ok ? 200 : result.status);
}

export const queryIn = ({ url }: Request): Record<string, string> =>
  Object.fromEntries(new URL(url).searchParams);
