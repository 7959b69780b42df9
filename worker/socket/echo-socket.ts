import { DurableObject } from "cloudflare:workers";

export class EchoSocket extends DurableObject {}
