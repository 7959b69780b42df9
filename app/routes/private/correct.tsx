import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { servicesContext } from "#app/context.ts";
import ContactFlow, { type LastSubmit } from "#app/features/contact/contact-flow.island.tsx";
import { ContactLayout } from "#app/features/contact/contact-layout.tsx";
import { valuesOfFormData, type FormValues } from "#app/features/contact/form-values.ts";
import { objectionTo, outcomeOfRefusal } from "#app/features/contact/outcome.ts";
import { referenceIn, scheduleHref } from "#app/features/contact/schedule/schedule-href.ts";
import { sentBack, valuesOfAnswers } from "#app/features/contact/sent-back.server.ts";
import { LinkEnded } from "#app/features/quotes/link-ended.tsx";
import { readFormData } from "#app/lib/form-data.server.ts";
import { Island } from "#app/shell/island.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import type { Route } from "./+types/correct.ts";

export async function loader({
  request,
  context,
}: Route.LoaderArgs): Promise<{ reference: string; values: FormValues | null }> {
  const reference = referenceIn(request);
  const answers = await context.get(servicesContext).readOwnAnswers(reference);
  return { reference, values: answers && valuesOfAnswers(answers) };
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

export const meta = pageMeta({
  title: "Correct Your Answers",
  description: "Change what you sent us.",
  noindex: true,
});

export default function CorrectRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const catalogue = useCatalogue();
  const { reference, values } = loaderData;
  if (!values && !actionData)
    return (
      <LinkEnded
        title="This Page Has Expired"
        text="Answers can be corrected for two hours, in the browser that sent them, until our staff have edited them. After that, tell us and we will put them right."
      />
    );
  return (
    <ContactLayout title="Correct Your Answers" step={0}>
      <Island
        of={ContactFlow}
        props={{ chosen: values ?? {}, posted: actionData, corrects: reference }}
        catalogue={catalogue}
      />
    </ContactLayout>
  );
}
