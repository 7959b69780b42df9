import { Hono } from "hono";
import { deskApi } from "./desk.ts";
import { destinationsApi } from "./destinations.ts";
import { leadsApi } from "./leads.ts";
import type { StaffEnv } from "./staff-only.ts";

export const staffApi = new Hono<StaffEnv>()
  .route("/", destinationsApi)
  .route("/", leadsApi)
  .route("/desk", deskApi);
