import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { servicesContext } from "#app/context.ts";
import ContactFlow, { type LastSubmit } from "#app/features/contact/contact-flow.island.tsx";
import { ContactLayout } from "#app/features/contact/contact-layout.tsx";
import {
  honeypotName,
  valuesOfContext,
  valuesOfFormData,
} from "#app/features/contact/form-values.ts";
import { objectionTo, outcomeOfRefusal } from "#app/features/contact/outcome.ts";
import { scheduleHref } from "#app/features/contact/schedule/schedule-href.ts";
import { sentBack } from "#app/features/contact/sent-back.server.ts";
import { readFormData } from "#app/lib/form-data.server.ts";
import { Island } from "#app/shell/island.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { usePageQuery } from "#app/shell/use-page-query.ts";
import { campaignTagsOf, type Attribution } from "#domain/lead/attribution.ts";
import { registerQuery } from "#domain/lead/register-link.ts";
import type { Route } from "./+types/contact-register.ts";

/** Without scripts, the form's own address is all that tells how the visit began. */
function attributionOf(formUrl: string): Attribution | undefined {
  const [address = "", query] = formUrl.slice(0, 8192).split("?");
  const tags = campaignTagsOf(new URLSearchParams(query));
  return Object.keys(tags).length > 0
    ? { landingPage: address.replace(/^\w+:\/\/[^/]+/, ""), ...tags }
    : undefined;
}

/** Serves a post made without scripts. With them, the form calls the API. */
export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | ReturnType<typeof data<LastSubmit>>> {
  const typed = valuesOfFormData(await readFormData(request));
  const landing = typed.landing || (request.headers.get("Referer") ?? "");
  const name = typed[honeypotName];
  const { site, catalogue, submitLead } = context.get(servicesContext);

  const objection = objectionTo(catalogue, typed, site.today);
  if (objection) return sentBack(objection, { ...typed, landing });
  const result = await submitLead({ ...typed, name, attribution: attributionOf(landing) });
  if (!result.ok) return sentBack(outcomeOfRefusal(result), { ...typed, landing }, result.status);
  if (name) return data({ outcome: { kind: "honeypot" }, values: {} });
  return redirect(scheduleHref(result), {
    status: 303,
    headers: { "Set-Cookie": result.receiptCookie },
  });
}

export const meta = pageMeta({
  title: "Contact & Register",
  description:
    "Register for a lifeguard, swim instructor, CPR or pool operator course, ask about group training, or send us a question.",
});

export default function ContactRegister({ actionData }: Route.ComponentProps): ReactNode {
  const catalogue = useCatalogue();
  const chosen = valuesOfContext(catalogue, usePageQuery(registerQuery));
  const posted = actionData as LastSubmit | undefined;
  return (
    <ContactLayout title="Contact & Register" step={0}>
      <Island of={ContactFlow} props={{ chosen, posted }} catalogue={catalogue} />
    </ContactLayout>
  );
}
