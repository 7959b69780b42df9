import { data, type LoaderFunctionArgs } from "react-router";
import { deskContext, type StaffDesk } from "#app/context.ts";
import type { Result } from "#app/lib/result.ts";

export type OwnerPageData<Shown> = ReturnType<typeof data<Result<Shown>>>;

/** Loads a page that the desk shows only to an owner. Anyone else gets the refusal, with its status. */
export async function loadOwnerPage<Shown>(
  { context }: Pick<LoaderFunctionArgs, "context">,
  read: (desk: StaffDesk) => Promise<Result<Shown>>,
): Promise<OwnerPageData<Shown>> {
  const opened = context.get(deskContext);
  const result = opened.ok ? await read(opened.desk) : opened;
  // The sign-in that the frame shows is no error.
  return data(result, result.ok || !opened.ok ? 200 : result.status);
}
