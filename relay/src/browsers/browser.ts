import {
  type BrowserEvent,
  type RequestFailure,
  type RequestMethod,
  type RequestParams,
  type RequestResult,
  ToolError,
} from "@hermes-tabs/shared-protocol";

/** Who calls, and in which browser, from the query of `/mcp`. */
export interface Caller {
  session: string;
  /** Which of the programs under that session name, where it says so. */
  client?: string;
  browser: string | undefined;
  /** A person reads the reply in a terminal, so it names flags and not arguments. */
  forTerminal?: boolean;
}

/** One entry of `browsers` in `/admin/status`. */
export interface BrowserStatus {
  id: string;
  name: string;
  /** `extension`, `local`, `cdp`, a provider or `camofox`. */
  backend: string;
  /** It can open a page now. */
  connected: boolean;
  /** Why it cannot. */
  problem?: string;
  launched?: boolean;
  /** The person has paused all agents. */
  paused?: boolean;
  version?: string;
  /** Where a person can watch all of its sessions. */
  liveView?: string;
  sessions?: { session: string; liveView?: string }[];
}

/** Where pages open: an extension at the far end of a socket, or a backend that the relay hosts. */
export interface Browser {
  status(): BrowserStatus;
  /** A `call` resolves even when the tool failed. A request rejects with a `RequestFailed` or a `NoAnswer`. */
  request<Method extends RequestMethod>(
    method: Method,
    params: RequestParams<Method>,
    signal: AbortSignal,
  ): Promise<RequestResult<Method>>;
  /** Gives a function that ends the subscription. */
  onEvent(listener: (event: BrowserEvent) => void): () => void;
  /** Releases all that the relay opened or pays for. */
  close(): Promise<void>;
}

export class RequestFailed extends Error {
  readonly kind: RequestFailure["kind"];

  constructor({ kind, message }: RequestFailure) {
    super(message);
    this.kind = kind;
  }
}

/** A request was sent and no answer came, so nobody knows whether it ran. */
export class NoAnswer extends Error {
  readonly reason: "timeout" | "disconnected";

  constructor(reason: NoAnswer["reason"]) {
    super(
      reason === "timeout"
        ? "The browser did not answer in time."
        : "The link to the browser broke before it answered.",
    );
    this.reason = reason;
  }
}

/** Keeps a request from being sent once nobody waits for it. */
export function throwIfGivenUp(signal: AbortSignal): void {
  if (!signal.aborted) return;
  throw new ToolError("timeout", {
    cause: "The call was cancelled or ran out of time before this step was sent.",
    next: "Call again if it is still wanted.",
  });
}
