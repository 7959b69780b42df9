import { setTimeout as sleep } from "node:timers/promises";
import {
  bodyOf,
  openQuoteEditor,
  postLead,
  sampleLead,
  staffCall,
  staffPage,
  type SiteAccess,
} from "#scripts/lib/site-client.ts";
import { corrections, editedCity, type Promises } from "./audit.ts";

/** The drill's visitors and staff. They note each thing that the site told them it had done. */
export class People {
  readonly promises: Promises = {
    acknowledged: new Map(),
    corrected: new Set(),
    edited: new Set(),
    quoted: new Set(),
    deleted: new Set(),
  };
  retries = 0;
  /** What was still failing at the deadline. */
  unanswered = 0;
  readonly #site: SiteAccess;
  readonly #deadline: number;

  constructor(site: SiteAccess, deadline: number) {
    this.#site = site;
    this.#deadline = deadline;
  }

  /** One visitor's lead, and what staff do with it. Of forty, ten are corrected twice, and one each is edited, sold and deleted. */
  async handleLead(number: number): Promise<void> {
    const lead: Record<string, string> = {
      ...sampleLead(number),
      submissionId: crypto.randomUUID(),
    };
    const send = (answers: object): Promise<string | undefined> =>
      this.#persist(
        async () =>
          JSON.parse(await bodyOf(postLead(this.#site.origin, number, answers))).reference,
      );
    const reference = await send(lead);
    if (!reference) return;
    this.promises.acknowledged.set(String(lead.email), reference);

    // The edit comes first, so that the visitor's corrections have the chance to overwrite it.
    if (number % 40 === 0) await this.#work("edited", reference, () => this.#edit(reference));
    if (number % 4 === 0) {
      for (const correction of corrections) await send({ ...lead, ...correction });
      this.promises.corrected.add(reference);
    }
    if (number % 40 === 12) await this.#work("quoted", reference, this.#seller(reference));
    if (number % 40 === 24) await this.#work("deleted", reference, () => this.#delete(reference));
  }

  /** As a person would: after an error, press the button again. */
  async #persist<Result>(attempt: () => Promise<Result>): Promise<Result | undefined> {
    for (; Date.now() < this.#deadline; this.retries++) {
      try {
        return await attempt();
      } catch {
        await sleep(250);
      }
    }
    this.unanswered++;
    return undefined;
  }

  async #work(
    kind: "edited" | "quoted" | "deleted",
    reference: string,
    attempt: () => Promise<unknown>,
  ): Promise<void> {
    await this.#persist(() => attempt().then(() => this.promises[kind].add(reference)));
  }

  #edit(reference: string): Promise<unknown> {
    return staffCall(this.#site, `/api/leads/${reference}`, { city: editedCity }, "PATCH");
  }

  /** Staff issue a quote, and the buyer accepts it. A second try goes on from where the first stopped. */
  #seller(reference: string): () => Promise<unknown> {
    let quotePath: string | undefined;
    return async () => {
      quotePath ??= await (await openQuoteEditor(this.#site, reference))(1);
      return staffPage(this.#site, quotePath, { name: "Sample Buyer" });
    };
  }

  async #delete(reference: string): Promise<void> {
    await staffCall(this.#site, `/api/leads/${reference}`, undefined, "DELETE").catch(
      (error: Error) => {
        // The reply to an earlier try was lost.
        if (!error.message.includes("answered 404")) throw error;
      },
    );
  }
}
