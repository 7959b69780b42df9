import { Hono } from "hono";
import { jsonBody, refusal } from "./json.ts";
import { staffOnly, type StaffEnv } from "./staff-only.ts";

/** These serve the staff pages' own scripts, and may change with them. */
export const deskApi = new Hono<StaffEnv>()
  .post("/leads/:reference", staffOnly, async (c) => {
    const acted = await c.var.desk.act(c.req.param("reference"), await jsonBody(c.req.raw));
    return acted.ok
      ? c.json({ changed: acted.changed, work: acted.lead.work, version: acted.lead.version })
      : refusal(acted);
  })
  .get("/pulse", staffOnly, async (c) => {
    const pulse = await c.var.desk.pulse(Number(c.req.query("since")) || 0);
    return pulse.ok ? c.json({ mark: pulse.mark, arrived: pulse.arrived }) : refusal(pulse);
  })
  .post("/logo", staffOnly, async (c) => {
    const added = await c.var.desk.addLogo((await jsonBody(c.req.raw)).base64);
    return added.ok ? c.json({ hash: added.hash }) : refusal(added);
  });
