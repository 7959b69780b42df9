import { Mail, Phone } from "lucide";
import type { ReactNode } from "react";
import { CanvasText } from "#app/ui/canvas-text.tsx";
import { Icon } from "#app/ui/icon.tsx";
import { EmailLink, PhoneLink } from "./contact-links.tsx";
import { useSite } from "./use-edition.ts";

const link = "flex min-h-9 min-w-9 items-center gap-2 text-sm hover:text-aqua-200";

/** `textClass` hides the canvas where there is no room for it. */
type Props = { textClass: string };

export function DrawnPhone({ textClass }: Props): ReactNode {
  const { phone } = useSite();
  return (
    <PhoneLink className={link} aria-label={phone ? `Call ${phone}` : "Request a call"}>
      <Icon of={Phone} size={16} className="text-aqua-300" />
      <span className={`overflow-hidden ${textClass}`}>
        {phone ? <CanvasText text={phone} width={200} /> : "Request a call"}
      </span>
    </PhoneLink>
  );
}

export function DrawnEmail({ textClass }: Props): ReactNode {
  const { email } = useSite();
  return (
    <EmailLink className={link} aria-label={email ? `E-mail ${email}` : "Send us a message"}>
      <Icon of={Mail} size={16} className="text-aqua-300" />
      <span className={`overflow-hidden ${textClass}`}>
        {email ? <CanvasText text={email} width={300} /> : "Send us a message"}
      </span>
    </EmailLink>
  );
}
