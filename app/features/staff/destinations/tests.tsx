import { useState, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { keysOf } from "#app/lib/objects.ts";
import { HttpError, requestJson } from "#app/lib/request-json.ts";
import { Notice } from "#app/ui/notice.tsx";
import {
  testSamples,
  type TestInstructions,
  type TestResult,
  type TestSample,
} from "#domain/delivery/delivery.ts";
import { channels, isMainWebhook, type Destination } from "#domain/delivery/destination.ts";
import { pathOf } from "./use-change.tsx";

type Card = TestResult | TestInstructions | { error: string };

function ResultCard({ card }: { card: Card }): ReactNode {
  if ("error" in card) return <Notice tone="error">{card.error}</Notice>;
  if ("examples" in card) {
    return (
      <Notice>
        <p>{card.message}</p>
        <ul className="mt-2 font-mono text-xs">
          {card.examples.map((example) => (
            <li key={example}>{example}</li>
          ))}
        </ul>
      </Notice>
    );
  }
  return (
    <Notice tone={card.success ? "success" : "error"}>
      <p className="font-semibold">{card.message}</p>
      <dl className="mt-1 grid grid-cols-[auto_1fr] gap-x-4">
        <dt className="muted">Sent to</dt>
        <dd className="wrap-anywhere">{card.url}</dd>
        <dt className="muted">Status</dt>
        <dd>{card.status ?? (card.success ? "Accepted" : "No reply")}</dd>
        <dt className="muted">Response</dt>
        <dd className="wrap-anywhere">{card.response || "Empty"}</dd>
      </dl>
      <details>
        <summary className="link py-1">Data sent</summary>
        <pre className="rounded-lg bg-white p-3 text-xs wrap-anywhere whitespace-pre-wrap">
          {JSON.stringify(card.data, null, 2)}
        </pre>
      </details>
    </Notice>
  );
}

function errorCard(error: unknown): Card {
  if (!(error instanceof HttpError))
    return { error: "An error occurred while sending test webhook" };
  return { error: error.summary };
}

/** The main webhook has a button for each sample; any other destination has one. */
export function DestinationTests({ destination }: { destination: Destination }): ReactNode {
  const isMain = isMainWebhook(destination);
  const [cards, setCards] = useState<[sample: string, card: Card][]>([]);
  const { revalidate } = useRevalidator();
  const [running, setRunning] = useState<string>();

  async function run(sample: TestSample | ""): Promise<void> {
    setRunning(sample);
    const path = isMain
      ? `/api/test-webhook${sample && `?route=${sample}`}`
      : `${pathOf(destination)}/test`;
    const card = await requestJson<Card>(path, {
      method: isMain ? undefined : "POST",
      emptyOn401: true,
    }).catch(errorCard);
    // With the session over there is no card, and revalidating shows the sign-in.
    if (!card) return revalidate();
    setCards((earlier) => [[sample, card], ...earlier.filter(([other]) => other !== sample)]);
    setRunning(undefined);
  }

  return (
    <>
      {!isMain && (
        <button
          type="button"
          disabled={running !== undefined}
          onClick={() => run("A")}
          className="button button-small"
        >
          {channels[destination.kind].test}
        </button>
      )}
      {isMain && (
        <>
          <p className="muted">
            Each test sends made-up data shaped like a real lead, and stores nothing.{" "}
            <button type="button" onClick={() => run("")} className="link">
              How to do it by API
            </button>
          </p>
          <div className="mt-3 grid gap-2 sm:grid-cols-3">
            {keysOf(testSamples).map((sample) => (
              <button
                key={sample}
                type="button"
                disabled={running !== undefined}
                onClick={() => run(sample)}
                className="button button-small flex-col gap-0.5 rounded-xl py-2.5"
              >
                {`Test Route ${sample}`}{" "}
                <span className="muted font-normal">
                  {running === sample ? "Sending..." : testSamples[sample]}
                </span>
              </button>
            ))}
          </div>
        </>
      )}
      <div aria-live="polite" className="grid gap-2 not-empty:mt-3">
        {cards.map(([sample, card]) => (
          <ResultCard key={sample} card={card} />
        ))}
      </div>
    </>
  );
}
