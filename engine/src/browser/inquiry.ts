import { dropFailure } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { BRIDGE_NAME, type Bridge, type Gesture, type Scope } from "../../common/bridge.ts";
import type { Command, ParamsOf, ResultOf } from "./cdp.ts";
import type { Frame, World } from "./frame.ts";
import { asDocumentGone } from "./page-call.ts";
import type { Tab } from "./tab.ts";

const GESTURES = new Map<string, Gesture>([
  ...["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu"].map(
    (type) => [type, "click"] as const,
  ),
  ...["mouseenter", "mouseover", "pointerenter", "pointerover"].map((type) => [type, "hover"] as const),
  ["drop", "drop"],
]);
/** An element that listens to this many events is a framework's root, which collects them for all its content. */
const ROOT_LISTENER_COUNT = 24;
/** Each costs a command. Further ones are taken at the next read. */
const MAX_ADOPTIONS = 1_000;
const WITH_SHADOW_ROOTS = {
  serialization: "deep",
  additionalParameters: { includeShadowTree: "all", maxNodeDepth: 0 },
} as const;

interface SerializedHost {
  value?: { shadowRoot?: { value: { backendNodeId: number; mode: string } } | null };
}

/** How an inquiry reaches the page: within a step, or on behalf of the recorder. */
export interface Inquirer {
  tab: Tab;
  send<Method extends Command>(
    method: Method,
    params?: ParamsOf<Method>,
    sessionId?: string,
  ): Promise<ResultOf<Method>>;
  answerTo<Value>(command: () => Promise<Value>): Promise<Value>;
  worldOf(frame: Frame): Promise<World>;
}

let lastGroup = 0;

/** One inquiry in one world. Its handles are released together. */
export class Inquiry {
  private readonly objectGroup = `discovery ${++lastGroup}`;
  private readonly gestures = new Map<number, Gesture[]>();
  private readonly roots = new Set<number>();

  constructor(
    private readonly visit: Inquirer,
    private readonly frame: Frame,
    readonly world: World,
  ) {}

  static async run<Value>(visit: Inquirer, frame: Frame, work: (inquiry: Inquiry) => Promise<Value>): Promise<Value> {
    const inquiry = new Inquiry(visit, frame, await visit.worldOf(frame));
    const { objectGroup, world } = inquiry;
    return work(inquiry)
      .catch(asDocumentGone)
      .finally(
        () => void dropFailure(visit.tab.cdp.send("Runtime.releaseObjectGroup", { objectGroup }, world.sessionId)),
      );
  }

  /** What the browser says of the node or nodes that the page code names. */
  private async describe<Value>(name: keyof Bridge, scope: Scope): Promise<Value | undefined> {
    const { objectGroup, world } = this;
    const { result, exceptionDetails } = await this.visit.send(
      "Runtime.evaluate",
      {
        expression: `${BRIDGE_NAME}.${name}(${JSON.stringify(scope)})`,
        uniqueContextId: world.uniqueId,
        objectGroup,
        silent: true,
        serializationOptions: WITH_SHADOW_ROOTS,
      },
      world.sessionId,
    );
    // An element that has gone is reported by the call that this inquiry prepares.
    return exceptionDetails ? undefined : result.deepSerializedValue?.value;
  }

  async closedRoots(name: "possibleHosts" | "onlyHost", scope: Scope): Promise<number[]> {
    const hosts = (await this.describe<SerializedHost[]>(name, scope)) ?? [];
    const roots = hosts.flatMap(({ value }) =>
      value?.shadowRoot?.value.mode === "closed" ? value.shadowRoot.value.backendNodeId : [],
    );
    for (const root of roots) this.roots.add(root);
    return roots;
  }

  /**
   * The browser's own shadow roots, such as that of its JSON viewer, are listed as closed too. No script may get one:
   * reading its `mode` crashes the tab.
   */
  private async isBrowsersOwn(backendNodeId: number): Promise<boolean> {
    if (!this.roots.has(backendNodeId)) return false;
    const { node } = await this.visit.tab.cdp.send("DOM.describeNode", { backendNodeId }, this.world.sessionId);
    return node.shadowRootType === "user-agent";
  }

  /**
   * The handle must be of the page's own world: asked with ours, Chromium corrupts its heap and the tab crashes at a
   * later garbage collection. It must be in no group, or the answer carries each listener's source.
   */
  private async listenersBelow({
    objectId,
  }: Protocol.Runtime.RemoteObject): Promise<Protocol.DOMDebugger.EventListener[]> {
    if (!objectId) return [];
    const { visit, world } = this;
    const listing = visit.send("DOMDebugger.getEventListeners", { objectId, depth: -1, pierce: true }, world.sessionId);
    void dropFailure(visit.tab.cdp.send("Runtime.releaseObject", { objectId }, world.sessionId));
    return (await listing).listeners;
  }

  /**
   * The browser also lists the listeners of child frames in the same process. A node of theirs that this world touched
   * first would keep this frame's prototypes, and fail every `instanceof` in its own.
   */
  private async passOverChildFrames(): Promise<void> {
    const { visit, world } = this;
    const children = visit.tab.frames.childrenOf(this.frame).flatMap((child) => child.mainWorld ?? []);
    await Promise.all(
      children
        .filter(({ sessionId }) => sessionId === world.sessionId)
        .map(async ({ uniqueId: uniqueContextId }) => {
          const { result } = await visit.send(
            "Runtime.evaluate",
            { expression: "document", uniqueContextId },
            world.sessionId,
          );
          for (const { backendNodeId = 0 } of await this.listenersBelow(result)) world.adoptedNodes.add(backendNodeId);
        })
        .map(dropFailure),
    );
  }

  async listeningNodes(scope: Scope): Promise<number[]> {
    const { visit, world } = this;
    const node = await this.describe<{ backendNodeId: number }>("nodeOf", scope);
    if (!node) return [];
    const { object } = await visit.send("DOM.resolveNode", { backendNodeId: node.backendNodeId }, world.sessionId);
    const listeners = await this.listenersBelow(object);
    const counts = new Map<number | undefined, number>();
    for (const { backendNodeId } of listeners) counts.set(backendNodeId, (counts.get(backendNodeId) ?? 0) + 1);
    const { gestures } = this;
    for (const { type, backendNodeId: id } of listeners) {
      const gesture = GESTURES.get(type);
      if (id && gesture && (counts.get(id) ?? 0) < ROOT_LISTENER_COUNT)
        gestures.set(id, [...(gestures.get(id) ?? []), gesture]);
    }
    // Clicks first, as only so many nodes are taken at a time.
    const takesClicks = (id: number): number => Number(gestures.get(id)?.includes("click"));
    const nodes = [...gestures.keys()].sort((a, b) => takesClicks(b) - takesClicks(a));
    if (nodes.some((id) => !world.adoptedNodes.has(id))) await this.passOverChildFrames();
    return nodes;
  }

  /** Gives how many of the nodes were new. */
  async adopt(backendNodeIds: number[], frameId?: string): Promise<number> {
    const { visit, world, objectGroup } = this;
    const fresh = [...new Set(backendNodeIds)]
      .filter((id) => frameId || !world.adoptedNodes.has(id))
      .slice(0, MAX_ADOPTIONS);
    if (fresh.length === 0) return 0;
    const { contextId: executionContextId, sessionId, uniqueId: uniqueContextId } = world;
    // A node may have gone since, or belong to a frame that this world cannot reach.
    const resolving = fresh.map((backendNodeId) =>
      this.isBrowsersOwn(backendNodeId)
        .then((skip) =>
          skip
            ? undefined
            : visit.tab.cdp.send("DOM.resolveNode", { backendNodeId, executionContextId, objectGroup }, sessionId),
        )
        .catch(() => undefined),
    );
    const resolved = await visit.answerTo(() => Promise.all(resolving));
    const nodes = resolved.flatMap((node) => (node?.object.objectId ? { objectId: node.object.objectId } : []));
    const gestures = fresh
      .filter((_, index) => resolved[index]?.object.objectId)
      .map((id) => this.gestures.get(id) ?? []);
    const functionDeclaration = `(...args) => ${BRIDGE_NAME}.adopt(...args)`;
    await visit.send(
      "Runtime.callFunctionOn",
      { functionDeclaration, uniqueContextId, arguments: [{ value: frameId ?? null }, { value: gestures }, ...nodes] },
      sessionId,
    );
    if (!frameId) for (const id of fresh) world.adoptedNodes.add(id);
    return fresh.length;
  }
}
