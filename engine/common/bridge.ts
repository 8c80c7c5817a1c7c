import type { ErrorCode, Explanation, JobProgress } from "@hermes-tabs/shared-protocol";

// What the engine and the page code must agree on. It holds no DOM code, so the engine can import it.

export const BRIDGE_NAME = "hermesTabs";
/** Bound in the engine's world alone, so no page script can call it. */
export const BAR_BINDING = "hermesTabsBar";
/** What the person can press in the page's bar. None of it is a yes. */
export type Wish = "stop" | "showWindow";
/** Takes a recorded step. It too is bound in the engine's world alone. */
export const STEP_BINDING = "hermesTabsStep";
/** Likewise; it takes a `PersonsAct`. */
export const PERSON_BINDING = "hermesTabsPerson";
export type PersonsAct = "key" | "press";
/** Says that input has reached its element. It too is bound in the engine's world alone. */
export const HEARD_BINDING = "hermesTabsHeard";
/** Takes an `AskedDownload`, and is bound in the same way. */
export const DOWNLOAD_BINDING = "hermesTabsDownload";
/** A page stops recording when it has not heard from the engine for this long. */
export const RECORDER_LEASE_MS = 6_000;
/** A frame filters the input that is made within this time after the engine has asked it to. */
export const INPUT_FILTER_MS = 3_000;
/** Stands before an element's id in any text for the engine, which puts the ref there. Quoting escapes it in page text. */
export const REF_MARK = "\u0001";

export interface AskedDownload {
  name: string;
  url: string;
}

export interface Envelope {
  value?: unknown;
  refusal?: { code: ErrorCode; explanation: Explanation };
  documentId: string;
  idCount: number;
  title: string;
  historyKey?: string;
}

/** The whole document, one of the subtrees that an action added, or an element by its id. */
export type Scope = "document" | { added: number } | { id: number };

/** What an element listens for. */
export type Gesture = "click" | "hover" | "drop";

/** What the overlay says of the agent's work. `label` is its `action_summary`. */
export interface Activity {
  label?: string;
  progress?: JobProgress;
}

/** `activity` also shows the overlay. */
export type PageCall = [name: string, args: unknown[], activity?: Activity];

/** The one global of the engine's world. */
export interface Bridge {
  /** Gives a line for each: an `Envelope` as JSON, or else what went wrong in the page code. */
  call(...calls: PageCall[]): string | Promise<string>;
  nodeOf(scope: Scope): Node;
  possibleHosts(scope: Scope): Element[];
  onlyHost(scope: Scope): Node[];
  /** `gestures` has an entry for each node. */
  adopt(frameId: string | null, gestures: Gesture[][], ...nodes: Node[]): void;
}
