import { dropFailure } from "@hermes-tabs/shared-protocol";
import type { Activity, Envelope } from "../../common/bridge.ts";
import type { ACTS, HOUSEKEEPING, READS } from "../../page/api.ts";
import type { Frame, World } from "./frame.ts";
import type { Tab } from "./tab.ts";

/** Page functions as the engine calls them. */
export type Remote<Functions, Otherwise = never> = {
  [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result> | Otherwise>
    : never;
};
export type PageReads = Remote<typeof READS>;
export type Housekeeping = Remote<typeof HOUSEKEEPING, undefined>;
export type PageActs = Remote<typeof ACTS>;

/** The document went away before or while it was called. */
export class DocumentGone extends Error {}

const GONE =
  /context|target navigated|target closed|session with given id|frame with the given id|No frame for|Promise was collected/i;

export function remote<Api extends object>(call: (name: string, args: unknown[]) => Promise<unknown>): Api {
  return new Proxy({} as Api, {
    get:
      (_, name) =>
      (...args: unknown[]) =>
        call(String(name), args),
  });
}

export function isDocumentGone(error: unknown): error is Error {
  return error instanceof Error && GONE.test(error.message);
}

export function asDocumentGone(error: unknown): never {
  throw isDocumentGone(error) ? new DocumentGone(error.message) : error;
}

/** A frame that has never run a script has no world yet. */
export async function createWorld(tab: Tab, frame: Frame): Promise<World> {
  const { source, worldName } = tab.script;
  const { sessionId } = frame;
  const { executionContextId: contextId } = await tab.cdp
    .send("Page.createIsolatedWorld", { frameId: frame.id, worldName }, sessionId)
    .catch(asDocumentGone);
  await tab.cdp.send("Runtime.evaluate", { expression: source, contextId }, sessionId).catch(asDocumentGone);
  if (!frame.world) throw new DocumentGone();
  return frame.world;
}

/** Gives the page's `Envelope` as JSON. */
export function callPage(tab: Tab, world: World, name: string, args: unknown[], activity?: Activity): Promise<string> {
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
  return tab.pageLine.call(world, activity ? [name, given, activity] : [name, given]).catch(asDocumentGone);
}

/** Calls that need no verdict. They give undefined where the document is gone. */
export function housekeeping(tab: Tab, frame: Frame = tab.frames.top): Housekeeping {
  return remote(async (name, args) => {
    const json = frame.world && (await dropFailure(callPage(tab, frame.world, name, args)));
    return json && (JSON.parse(json) as Envelope).value;
  });
}
