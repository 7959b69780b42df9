import type { ReactNode } from "react";
import { data, redirect, useLocation, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { ContactFlow, type LastSubmit } from "#app/features/contact/contact-flow.tsx";
import { ContactLayout } from "#app/features/contact/contact-layout.tsx";
import { valuesOfFormData, type FormValues } from "#app/features/contact/form-values.ts";
import { objectionTo, outcomeOfRefusal } from "#app/features/contact/outcome.ts";
import { referenceIn, scheduleHref } from "#app/features/contact/schedule/schedule-href.ts";
import { sentBack, valuesOfAnswers } from "#app/features/contact/sent-back.server.ts";
import { LinkEnded } from "#app/features/quotes/link-ended.tsx";
import { readFormData } from "#app/lib/form-data.server.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { Route } from "./+types/correct.ts";

export async function loader({
  request,
  context,
}: Route.LoaderArgs): Promise<{ values: FormValues | null }> {
  const answers = await context.get(servicesContext).readOwnAnswers(referenceIn(request));
  return { values: answers && valuesOfAnswers(answers) };
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | ReturnType<typeof data<LastSubmit>>> {
  const { site, catalogue, correctLead } = context.get(servicesContext);
  const [reference, typed] = [referenceIn(request), valuesOfFormData(await readFormData(request))];
  const objection = objectionTo(catalogue, typed, site.today);
  if (objection) return sentBack(objection, typed);
  const result = await correctLead(reference, typed);
  return result.ok
    ? redirect(`${scheduleHref({ reference })}&corrected`, 303)
    : sentBack(outcomeOfRefusal(result), typed, result.status);
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, {
    title: "Correct Your Answers",
    description: "Change what you sent us.",
    noindex: true,
  });
}

export default function CorrectRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { pathname, search } = useLocation();
  if (!loaderData.values && !actionData)
    return (
      <LinkEnded
        title="This Page Has Expired"
        text="Answers can be corrected for two hours, in the browser that sent them, until our staff have edited them. After that, tell us and we will put them right."
      />
    );
  return (
    <ContactLayout title="Correct Your Answers" step={0}>
      <ContactFlow
        chosen={loaderData.values ?? {}}
        link={pathname}
        posted={actionData}
        correctionAction={pathname + search}
      />
    </ContactLayout>
  );
}
