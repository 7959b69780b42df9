import { Hono } from "hono";
import { destinationsApi } from "./destinations.ts";
import { jsonBody, refusal } from "./json.ts";
import { leadsApi } from "./leads.ts";
import { staffOnly, type StaffEnv } from "./staff-only.ts";

/** These serve the staff pages' own scripts, and may change with them. */
const deskApi = new Hono<StaffEnv>()
  .post("/leads/:reference", staffOnly, async (c) => {
    const acted = await c.var.desk.act(c.req.param("reference"), await jsonBody(c.req.raw));
    return acted.ok
      ? c.json({ changed: acted.changed, work: acted.lead.work, version: acted.lead.version })
      : refusal(acted);
  })
  .get("/pulse", staffOnly, async (c) => {
    const pulse = await c.var.desk.pulse(Number(c.req.query("since")) || 0);
    return pulse.ok ? c.json({ version: pulse.version, arrived: pulse.arrived }) : refusal(pulse);
  })
  .post("/logo", staffOnly, async (c) => {
    const added = await c.var.desk.addLogo((await jsonBody(c.req.raw)).base64);
    return added.ok ? c.json({ hash: added.hash }) : refusal(added);
  });

export const staffApi = new Hono<StaffEnv>()
  .route("/", destinationsApi)
  .route("/", leadsApi)
  .route("/desk", deskApi);
