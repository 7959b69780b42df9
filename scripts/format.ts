import { run } from "./lib/run.ts";

run("oxfmt", []);
