import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  schema: ["worker/db/schema.ts", "worker/db/tables/*.ts"],
  out: "migrations",
});
