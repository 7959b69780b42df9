import { useEffect, useState, useSyncExternalStore, type ReactNode, type SubmitEvent } from "react";
import { Connection, maxLogEntries, type Status } from "./connection.ts";
import { MessageLog } from "./message-log.tsx";

const badges: Record<Status, string> = {
  open: "bg-go-100 text-go-700",
  connecting: "bg-sun-300 text-navy-950",
  closed: "bg-sand-200 text-navy-800",
  error: "bg-rescue-600 text-white",
};

export default function SocketDebugger(): ReactNode {
  const [connection] = useState(() => new Connection());
  const { status, isActive, dataCenter, log } = useSyncExternalStore(
    connection.subscribe,
    connection.snapshot,
    connection.snapshot,
  );
  const [isRaw, setIsRaw] = useState(false);
  useEffect(() => connection.disconnect, [connection]);

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (connection.send(String(new FormData(event.currentTarget).get("content")), isRaw))
      event.currentTarget.reset();
  }

  return (
    <div className="card overflow-hidden">
      <div className="flex flex-wrap items-center gap-2 p-4">
        <p role="status" className={`tag text-sm capitalize ${badges[status]}`}>
          {status}
        </p>
        <p className="muted mr-auto text-sm">{dataCenter && `Data center ${dataCenter}`}</p>
        <div className="flex flex-wrap gap-2">
          <button
            type="button"
            onClick={connection.connect}
            disabled={status === "open" || status === "connecting"}
            className="button button-small button-solid"
          >
            Connect
          </button>
          <button
            type="button"
            onClick={connection.disconnect}
            disabled={!isActive}
            className="button button-small"
          >
            Disconnect
          </button>
          <button type="button" onClick={connection.clear} className="button button-small">
            Clear
          </button>
        </div>
      </div>
      <MessageLog log={log} />
      <label className="flex cursor-pointer items-center gap-3 px-4 pt-4">
        <input type="checkbox" onChange={({ target }) => setIsRaw(target.checked)} />
        Raw: send the text as it is, with no JSON around it
      </label>
      <form onSubmit={send} className="p-4">
        <label htmlFor="content" className="mb-1.5 block font-semibold">
          Message
        </label>
        <div className="flex gap-2">
          <input id="content" name="content" autoComplete="off" className="input" />
          <button className="button button-main flex-none">Send</button>
        </div>
        <p className="muted mt-3 text-sm">{`The log keeps the last ${maxLogEntries} entries. The socket closes on a message over 64 KB, or more than 200 messages in 10 seconds.`}</p>
      </form>
    </div>
  );
}
