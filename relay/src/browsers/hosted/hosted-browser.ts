import { EventEmitter } from "node:events";
import {
  type BrowserEvent,
  messageOf,
  noteFault,
  type RequestMethod,
  type RequestParams,
  type RequestResult,
  SettingsError,
} from "@hermes-tabs/shared-protocol";
import type { Config } from "../../home/config.ts";
import { type Browser, type BrowserStatus, RequestFailed, throwIfGivenUp } from "../browser.ts";

/** What a backend needs from the relay around it. */
export interface Surroundings {
  config: Config;
  ownOrigins(): readonly string[];
}

export type Handlers = {
  [Method in RequestMethod]?: (params: RequestParams<Method>, signal: AbortSignal) => Promise<RequestResult<Method>>;
};

export interface Backend {
  status(): BrowserStatus;
  handlers: Handlers;
  close(): Promise<void>;
}

/** Presents a backend that runs in the relay's own process as one more browser. */
export async function hostBrowser(
  start: (notify: (event: BrowserEvent) => void) => Promise<Backend>,
): Promise<Browser> {
  const events = new EventEmitter<{ event: [BrowserEvent] }>();
  const { status, handlers, close } = await start((event) => events.emit("event", event));
  return {
    status,
    close,
    async request(method, params, signal) {
      throwIfGivenUp(signal);
      const handler = handlers[method];
      if (!handler) {
        throw new RequestFailed({ kind: "unsupported", message: `The ${status().backend} backend has no ${method}.` });
      }
      return handler(params, signal).catch((error: unknown) => {
        const kind = error instanceof SettingsError ? "invalid" : "failed";
        if (kind === "failed") noteFault(error);
        throw new RequestFailed({ kind, message: messageOf(error) });
      });
    },
    onEvent(listener) {
      events.on("event", listener);
      return () => events.off("event", listener);
    },
  };
}
