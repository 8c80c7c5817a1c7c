import { type Cursors, Queue } from "@hermes-tabs/engine";
import { dropFailure } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { CamofoxClient, CamofoxRequest } from "./client.ts";
import { INSPECT_EXPRESSION, type Inspection, inspectionSchema } from "./inspection.ts";
import { deservesRef, parseSnapshot, type SnapshotNode } from "./outline.ts";

const windowSchema = z.object({
  url: z.string().optional(),
  snapshot: z.string(),
  truncated: z.boolean().optional(),
  totalChars: z.number().optional(),
  hasMore: z.boolean().optional(),
  nextOffset: z.number().nullish(),
});

/** Camofox ends each window of a long snapshot with this much of the snapshot's end. */
const TAIL_CHARS = 5_000;
const CUT_MARK = "\n[... truncated at char ";

export interface Snapshot {
  url: string | undefined;
  nodes: SnapshotNode[];
}

/** One tab on the server, with refs of our own that hold from one snapshot to the next. */
export class CamofoxTab {
  readonly queue = new Queue();
  readonly cursors: Cursors<undefined> = new Map();
  readonly tabId: number;
  readonly remoteId: string;
  /** Another program opened it, so it is never closed. */
  readonly adopted: boolean;
  readonly #client: CamofoxClient;
  readonly #userId: string;
  readonly #nextRef: () => number;
  #refs = new Map<string, number>();

  constructor(
    ids: { tabId: number; remoteId: string; userId: string; adopted: boolean },
    client: CamofoxClient,
    nextRef: () => number,
  ) {
    ({ tabId: this.tabId, remoteId: this.remoteId, userId: this.#userId, adopted: this.adopted } = ids);
    this.#client = client;
    this.#nextRef = nextRef;
  }

  /** `route` is empty or starts with a slash. */
  request(method: CamofoxRequest["method"], route: string, fields: object, signal?: AbortSignal): CamofoxRequest {
    const path = `/tabs/${encodeURIComponent(this.remoteId)}${route}`;
    return { method, path, fields: { userId: this.#userId, ...fields }, signal };
  }

  /** Undefined where the page cannot be inspected. */
  async inspect(signal: AbortSignal): Promise<Inspection | undefined> {
    const request = this.request("POST", "/evaluate", { expression: INSPECT_EXPRESSION }, signal);
    return (await dropFailure(this.#client.json(request, z.object({ result: inspectionSchema }))))?.result;
  }

  async snapshot(signal: AbortSignal): Promise<Snapshot> {
    for (let text = "", offset = 0; ; ) {
      const request = this.request("GET", "/snapshot", offset ? { offset } : {}, signal);
      const { url, snapshot, truncated, totalChars, hasMore, nextOffset } = await this.#client.json(
        request,
        windowSchema,
      );
      if (hasMore && nextOffset && nextOffset > offset) {
        text += snapshot.includes(CUT_MARK) ? snapshot.slice(0, snapshot.lastIndexOf(CUT_MARK)) : snapshot;
        offset = nextOffset;
        continue;
      }
      const overlaps = truncated && totalChars && snapshot.length > totalChars - offset;
      text += overlaps ? snapshot.slice(0, totalChars - offset - TAIL_CHARS) + snapshot.slice(-TAIL_CHARS) : snapshot;
      return { url, nodes: this.#withRefs(url, parseSnapshot(text)) };
    }
  }

  /** When one of several twins comes or goes, nobody can tell which, so all of them get new refs. */
  #withRefs(url: string | undefined, nodes: SnapshotNode[]): SnapshotNode[] {
    const twins = new Map<string, SnapshotNode[]>();
    for (const node of nodes.filter(deservesRef)) {
      const kind = JSON.stringify([url?.split("#")[0], node.role, node.name]);
      twins
        .set(kind, twins.get(kind) ?? [])
        .get(kind)
        ?.push(node);
    }
    const keys = new Map<SnapshotNode, string>();
    for (const [kind, all] of twins)
      for (const [nth, node] of all.entries()) keys.set(node, `${kind} ${nth}/${all.length}`);

    const earlier = this.#refs;
    this.#refs = new Map();
    return nodes.map((node) => {
      const key = keys.get(node);
      if (!key) return node;
      const ref = earlier.get(key) ?? this.#nextRef();
      this.#refs.set(key, ref);
      return { ...node, ref };
    });
  }
}
