import { ChangeDeclined, type Engine } from "@hermes-tabs/engine";
import {
  type ExtensionMessage,
  messageOf,
  noteFault,
  REQUESTS,
  type RequestFailure,
  type RequestMethod,
  type RequestParams,
  type RequestResult,
  recentFaults,
  SettingsError,
} from "@hermes-tabs/shared-protocol";
import { ZodError } from "zod";
import type { Request } from "./relay-link.ts";

type Handlers = {
  [Method in RequestMethod]: (
    engine: Promise<Engine>,
    params: RequestParams<Method>,
    signal: AbortSignal,
  ) => Promise<RequestResult<Method>>;
};

/** Time for the reply to leave before the worker ends. */
const RELOAD_DELAY_MS = 200;

const HANDLERS: Handlers = {
  call: async (engine, call, signal) => (await engine).call(call, signal),
  readSettings: async (engine) => (await engine).settings(),
  changeSettings: async (engine, { change }, signal) => (await engine).changeSettings(change, "admin", signal),
  async record(engine, options, signal) {
    await (await engine).record(options, signal);
    return {};
  },
  async stopRecording(engine) {
    (await engine).stopRecording();
    return {};
  },
  readJournal: async (engine, wanted) => ({ entries: await (await engine).journal.read(wanted) }),
  readJournalPictures: async (engine, { ids }) => ({ pictures: await (await engine).journal.pictures(ids) }),
  // This needs no engine, so it can tell why the engine failed to start.
  readFaults: async () => ({ userAgent: navigator.userAgent, faults: recentFaults() }),
  async reload() {
    setTimeout(() => chrome.runtime.reload(), RELOAD_DELAY_MS);
    return {};
  },
};

function isKnown(method: string): method is RequestMethod {
  return Object.hasOwn(HANDLERS, method);
}

function handle<Method extends RequestMethod>(
  engine: Promise<Engine>,
  method: Method,
  params: unknown,
  signal: AbortSignal,
): Promise<unknown> {
  return HANDLERS[method](engine, REQUESTS[method].params.parse(params) as RequestParams<Method>, signal);
}

function kindOf(error: unknown): RequestFailure["kind"] {
  if (error instanceof SettingsError || error instanceof ZodError) return "invalid";
  return error instanceof ChangeDeclined ? "declined" : "failed";
}

/** Never rejects. */
export async function respond(
  engine: Promise<Engine>,
  { id, method, params }: Request,
  signal: AbortSignal,
): Promise<ExtensionMessage> {
  if (!isKnown(method)) {
    const message = `This extension is too old for "${method}". Reload it on the browser's extensions page.`;
    return { type: "failure", id, failure: { kind: "unsupported", message } };
  }
  try {
    return { type: "result", id, result: await handle(engine, method, params, signal) };
  } catch (error) {
    const kind = kindOf(error);
    if (kind === "failed") noteFault(error);
    return { type: "failure", id, failure: { kind, message: messageOf(error) } };
  }
}
