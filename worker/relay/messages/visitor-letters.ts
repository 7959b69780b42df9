import { html } from "hono/html";
import type { Edition } from "#domain/edition/business.ts";
import type { Lead } from "#domain/lead/lead.ts";
import { askedFor, type AskedFor } from "#domain/lead/request.ts";
import { lineInWords } from "#domain/lead/submission.ts";
import { formatCharge, formatMoney } from "#domain/pricing/money.ts";
import type { QuoteDocument } from "#domain/quotes/quote.ts";
import type { Business } from "#domain/site/site.ts";
import { formatCalendarDate } from "#domain/time/format.ts";
import type { Mail } from "./send-email.ts";

// Anyone can type a stranger's address into the form, so no letter holds a word that the visitor typed.

type Letter = {
  subject: string;
  heading: string;
  opening: string;
  offer?: AskedFor["offer"];
  rows?: [label: string, amount: string][];
  total?: [label: string, amount: string];
  action?: { label: string; url: string };
  closing: string[];
};

const navy = "#0a2540";

/** Mail programs ignore style sheets, so the styles are inline. The template escapes every value. */
function asHtml(
  { heading, opening, offer, rows = [], total, action, closing }: Letter,
  name: string,
  footer: string[],
): string {
  const row = ([label, amount]: [string, string], style: string): unknown =>
    html`<tr>
      <td style="padding:10px 0;${style}">${label}</td>
      <td align="right" style="padding:10px 0 10px 16px;white-space:nowrap;${style}">${amount}</td>
    </tr>`;
  const terms =
    offer &&
    html`<p style="margin:0 0 16px;padding:12px 16px;border-radius:12px;background:#fff4cf">
      <strong>${offer.title}</strong><br />${offer.terms}
    </p>`;
  const link =
    action &&
    html`<p style="margin:24px 0">
      <a
        href="${action.url}"
        style="display:inline-block;padding:13px 26px;border-radius:26px;background:#d12a1e;color:#fff;font-weight:700;text-decoration:none"
        >${action.label}</a
      >
    </p>`;
  return String(
    html`<!doctype html>
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>${heading}</title>
        </head>
        <body
          style="margin:0;padding:16px;background:#fbf8f2;color:${navy};font:16px/1.5 system-ui,'Segoe UI',Arial,sans-serif"
        >
          <div style="max-width:560px;margin:0 auto">
            <p
              style="margin:0;padding:18px 24px;border-radius:12px 12px 0 0;border-bottom:4px solid #3ab7c8;background:${navy};color:#fff;font-weight:700"
            >
              ${name}
            </p>
            <div
              style="padding:24px;border:1px solid #e5decf;border-top:0;border-radius:0 0 12px 12px;background:#fff"
            >
              <h1 style="margin:0 0 8px;font-size:24px;line-height:1.2">${heading}</h1>
              <p style="margin:0 0 16px">${opening}</p>
              ${terms}
              <table width="100%" cellspacing="0" style="font:inherit">
                ${rows.map((each) => row(each, "border-top:1px solid #e5decf"))}${total && row(total, `border-top:2px solid ${navy};font-size:18px;font-weight:700`)}
              </table>
              ${link}${closing.map((text) => html`<p style="margin:8px 0 0;color:#455f79;font-size:14px">${text}</p>`)}
            </div>
            <p style="padding:0 24px;color:#455f79;font-size:13px">
              ${footer.map((line) => html`${line}<br />`)}
            </p>
          </div>
        </body>
      </html>`,
  );
}

function mailOf({ name, phone, email, address }: Business, letter: Letter): Mail {
  const { subject, heading, opening, offer, rows = [], total, action, closing } = letter;
  const footer = [name, address, phone, email].flatMap((line) => line ?? []);
  const table = [...rows, ...(total ? [total] : [])].map((row) => row.filter(Boolean).join(": "));
  const parts = [
    heading,
    opening,
    offer && `${offer.title}\n${offer.terms}`,
    table.join("\n"),
    action && `${action.label}:\n${action.url}`,
    ...closing,
    footer.join("\n"),
  ];
  return { subject, text: parts.filter(Boolean).join("\n\n"), html: asHtml(letter, name, footer) };
}

export function senderLines({ name, email }: Business): { fromName: string; replyTo?: string } {
  return { fromName: name, ...(email && { replyTo: email }) };
}

export function confirmationMail({ business, catalogue }: Edition, lead: Lead, url: string): Mail {
  const { offer, lines, totalCents, note } = askedFor(catalogue, lead);
  return mailOf(business, {
    subject: `We have your request: ${lead.reference}`,
    heading: "We have your request",
    opening: `Your reference is ${lead.reference}. Thank you: we will be in touch.`,
    offer,
    rows: lines.map((line) => [
      lineInWords(line),
      typeof line.totalCents === "number" ? formatCharge(line.totalCents) : "",
    ]),
    total: totalCents === null ? undefined : ["Estimated total", formatMoney(totalCents)],
    action: { label: "See Your Request", url },
    closing: [
      note,
      "The link works for 30 days. Use it to ask for a call, or to move or cancel one.",
      "If you did not send this request, you can ignore this message.",
    ].filter(Boolean),
  });
}

export function quoteMail(
  business: Business,
  { number, lines, totalCents, expiresOn }: QuoteDocument,
  url: string,
): Mail {
  return mailOf(business, {
    subject: `Your quote ${number}`,
    heading: "Your quote is ready",
    opening: `Quote ${number} is valid through ${formatCalendarDate(expiresOn)}.`,
    rows: lines.map((line) => [lineInWords(line), formatMoney(line.totalCents)]),
    total: ["Total", formatMoney(totalCents)],
    action: { label: "See, Print or Accept It", url },
    closing: [
      "You can forward this to your purchasing office. Anyone with the link can accept the quote.",
    ],
  });
}

export function testMail(business: Business, code: string): Mail {
  return mailOf(business, {
    subject: "A test of the e-mail to visitors",
    heading: `Your code is ${code}`,
    opening:
      "This reached you, so the site can write to its visitors. Enter the code on the Webhook page to turn that on.",
    closing: [],
  });
}
