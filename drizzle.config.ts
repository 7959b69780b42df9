import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  schema: ["worker/db/schema.ts", "worker/db/retired-tables.ts", "worker/db/team-tables.ts"],
  out: "migrations",
});
