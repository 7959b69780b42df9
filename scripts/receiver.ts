import { localSettings } from "./lib/local-settings.ts";
import { sitePort } from "./lib/paths.ts";
import { startReceiver } from "./lib/receiver.ts";
import { readWebhook, setWebhookUrl } from "./lib/site-client.ts";
import { onStop } from "./lib/stop.ts";

const site = { origin: `http://127.0.0.1:${sitePort}`, staffKey: localSettings().STAFF_KEY ?? "" };
const port = Number(process.env.RECEIVER_PORT || sitePort + 1);

function fail(advice: string): (error: unknown) => never {
  return (error) => {
    console.error(`${advice}\n${error}`);
    process.exit(1);
  };
}

const webhook = await readWebhook(site).catch(
  fail(`Could not ask ${site.origin} for its signing secret. Run \`npm start\` first.`),
);

const receiver = await startReceiver({
  port,
  // Asked for each time, so that replacing the secret needs no restart.
  secret: async () => (await readWebhook(site)).signingSecret,
  onDelivery({ id, event }, response) {
    if (event)
      console.log(
        `\n${event.type} ${event.data.reference}, signature verified\n${(event.data.formSummary ?? "").replaceAll(/^/gm, "  ")}`,
      );
    else console.log(`\nRefused ${JSON.stringify(id)}: its signature could not be verified.`);
    response.writeHead(event ? 200 : 401).end(event ? "Received" : "Bad signature");
  },
}).catch(fail(`Could not listen on port ${port}. Set RECEIVER_PORT to use another.`));
onStop(receiver.close);

console.log(`Listening at ${receiver.url}`);
if (webhook.url && webhook.url !== receiver.url) {
  console.log(
    `The site sends its leads elsewhere. To get them here, save this URL at ${site.origin}/test-webhook.`,
  );
} else {
  await setWebhookUrl(site, receiver.url).catch(
    fail("The site refused this receiver. Is LOCAL_MODE true?"),
  );
  console.log(
    `The site now sends its leads here. Fill in ${site.origin}/contact-register to see one.`,
  );
}
