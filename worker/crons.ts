// These are the triggers in wrangler.toml.
export const sweepCron = "* * * * *";
export const digestCron = "0 13 * * *";
