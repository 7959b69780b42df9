import { loopbackHost } from "#worker/https.ts";

const maxLength = 2048;
const ipAddress = /^([\d.]+|\[.*\])$/;
const privateName =
  /(^[^.]*$|\.(localhost|local|localdomain|internal|intranet|lan|home|corp|arpa)$)/;

const hostOf = (url: URL): string => url.hostname.replace(/\.+$/, "");

function isSameSite(url: URL, own: URL): boolean {
  if (loopbackHost.test(hostOf(url)))
    return loopbackHost.test(hostOf(own)) && url.port === own.port;
  return hostOf(url) === hostOf(own);
}

/** Why leads may not be sent to this URL, or `null` if they may. */
export function webhookUrlProblem(
  text: string,
  { localMode, ownOrigins }: { localMode: boolean; ownOrigins: (string | null)[] },
): string | null {
  if (text.length > maxLength) return "The webhook URL must be 2,048 characters or fewer.";
  const url = /\s/.test(text) ? null : URL.parse(text);
  if (!url) return "Enter the whole webhook URL, starting with https:// and with no spaces.";
  if (url.username || url.password) return "The webhook URL must not hold a user name or password.";
  if (ownOrigins.some((origin) => origin && isSameSite(url, new URL(origin)))) {
    return "The webhook URL must not be this site.";
  }
  if (localMode && url.protocol === "http:" && loopbackHost.test(hostOf(url))) return null;
  if (url.protocol !== "https:") return "The webhook URL must start with https://.";
  if (ipAddress.test(hostOf(url)) || privateName.test(hostOf(url))) {
    return "The webhook URL must have a public host name, not an IP address or a private name.";
  }
  return null;
}
