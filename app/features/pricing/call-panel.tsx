import { Phone, X } from "lucide";
import type { ReactNode } from "react";
import { EmailLink, PhoneLink } from "#app/shell/contact-links.tsx";
import { useSite } from "#app/shell/use-edition.ts";
import { Icon } from "#app/ui/icon.tsx";

/** Holds its place, unseen, until the browser knows the time. */
function OpenBadge({ openLabel }: { openLabel: string }): ReactNode {
  return (
    <open-badge
      data-hours={JSON.stringify(useSite().hours)}
      data-open-label={openLabel}
      className="block h-7 noscript:hidden"
    >
      <p className="tag flex h-7 w-fit bg-sand-200 px-3 text-sm before:size-2 before:rounded-full before:bg-current empty:hidden data-open:bg-go-100 data-open:text-go-700 print:hidden" />
    </open-badge>
  );
}

type Message = { title: string; text: string };
type Props = Message & {
  consultationHref: string;
  openLabel?: string;
  popup: Message & {
    /** Each name is shown once in a browser session. */
    name: string;
    /** Whether any activity starts the wait again. */
    waitsForIdle?: boolean;
  };
};

const popupTitleId = "popup-title";

/** The invitation to call that ends a price page, and the pop-up that repeats it. */
export function CallPanel({
  title,
  text,
  consultationHref,
  openLabel = "Open Now!",
  popup,
}: Props): ReactNode {
  const site = useSite();
  const { phone, email } = site;
  const actions = (mainStyle: string): ReactNode => (
    <div className="grid shrink-0 gap-3">
      {phone && (
        <PhoneLink className={`button ${mainStyle}`}>
          <Icon of={Phone} size={18} />
          {`Call ${phone}`}
        </PhoneLink>
      )}
      <a href={consultationHref} className={`button print:hidden ${phone ? "" : mainStyle}`}>
        Schedule a Consultation
      </a>
      <p className="muted text-center text-sm">{site.hoursInWords}</p>
    </div>
  );

  return (
    <>
      <section className="wrap break-inside-avoid pb-14 print:pb-0">
        <div className="on-navy flex flex-col justify-between gap-6 rounded-3xl p-6 sm:p-10 md:flex-row md:items-center print:p-0">
          <div className="max-w-xl min-w-0">
            <OpenBadge openLabel={openLabel} />
            <h2 className="mt-3 text-section">{title}</h2>
            <p className="muted mt-3">
              {text}{" "}
              {email && (
                <>
                  You can also write to <EmailLink />.
                </>
              )}
            </p>
          </div>
          {actions("border-transparent bg-sun-300 text-navy-950 hover:bg-white")}
        </div>
      </section>
      <timed-popup data-name={popup.name} data-waits-for-idle={popup.waitsForIdle && "true"} />
      <dialog
        closedby="any"
        aria-labelledby={popupTitleId}
        className="card m-auto w-11/12 max-w-md shadow-lift backdrop:bg-navy-950/70 print:hidden"
      >
        <div className="lane-line" />
        <div className="p-6 sm:p-8">
          <form method="dialog" className="flex items-center justify-between">
            <OpenBadge openLabel={openLabel} />
            <button aria-label="Close" className="-mr-2 rounded-full p-2.5 hover:bg-aqua-100">
              <Icon of={X} />
            </button>
          </form>
          <h2 id={popupTitleId} className="mt-2 text-3xl">
            {popup.title}
          </h2>
          <p className="muted mt-3 mb-6">{popup.text}</p>
          {actions("button-main")}
        </div>
      </dialog>
    </>
  );
}
