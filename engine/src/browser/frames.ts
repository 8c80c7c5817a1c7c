import { dropFailure } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { Emitter } from "../base/waiting.ts";
import type { Cdp } from "./cdp.ts";
import { Frame } from "./frame.ts";

const SAME_DOCUMENT = ["sameDocument", "historySameDocument"];

/**
 * The frames of a tab across all its sessions. A frame that moves to another process keeps its id, and news of it
 * comes from both sessions in no fixed order, so entries are made on first mention and facts carry their session.
 */
export class Frames {
  /** The top frame has a new document. */
  readonly committed = new Emitter();
  /** A frame has come, or its document is being replaced. */
  readonly stirred = new Emitter<[frameId: string]>();
  /** A stand-in until the browser has named the real one. */
  top = new Frame("");
  private readonly byId = new Map<string, Frame>();

  constructor(
    private readonly cdp: Cdp,
    worldName: string,
  ) {
    cdp.on("Page.frameAttached", ({ frameId, parentFrameId }, sessionId) => {
      const frame = this.ensure(frameId, sessionId);
      frame.parent = this.ensure(parentFrameId, sessionId);
    });
    for (const name of ["Page.frameAttached", "Page.frameStartedNavigating"] as const)
      cdp.on(name, ({ frameId }) => this.stirred.emit(frameId));
    cdp.on("Page.frameDetached", ({ frameId, reason }) => reason === "remove" && this.remove(frameId));
    cdp.on("Page.frameNavigated", (event, sessionId) => this.onNavigated(event, sessionId));
    cdp.on("Page.navigatedWithinDocument", ({ frameId, url }, sessionId) => {
      this.ensure(frameId, sessionId).url = url;
    });
    cdp.on("Page.frameStartedNavigating", ({ frameId, url, loaderId, navigationType }, sessionId) => {
      if (!SAME_DOCUMENT.includes(navigationType)) this.ensure(frameId, sessionId).pending = { url, loaderId };
    });
    cdp.on("Page.frameStoppedLoading", ({ frameId }) => this.endPending((frame) => frame.id === frameId));
    cdp.on("Page.downloadWillBegin", ({ frameId }) => this.endPending((frame) => frame.id === frameId));
    cdp.on("Network.loadingFailed", ({ requestId, type, canceled }) => {
      if (type === "Document" && canceled) this.endPending((frame) => frame.pending?.loaderId === requestId);
    });
    cdp.on("Runtime.executionContextCreated", ({ context }, sessionId) =>
      this.onContext(context, sessionId, worldName),
    );
    cdp.on("Runtime.executionContextDestroyed", ({ executionContextUniqueId }) => {
      this.dropWorlds((world) => world.uniqueId === executionContextUniqueId);
    });
    cdp.on("Runtime.executionContextsCleared", (_, sessionId) =>
      this.dropWorlds((world) => world.sessionId === sessionId),
    );
    cdp.on("Target.detachedFromTarget", ({ sessionId }) => this.dropWorlds((world) => world.sessionId === sessionId));
  }

  get(frameId: string | undefined): Frame | undefined {
    return frameId === undefined ? undefined : this.byId.get(frameId);
  }

  /** The top frame first. */
  all(): Frame[] {
    return [
      this.top,
      ...[...this.byId.values()].filter((frame) => frame.parent && frame.lineage().at(-1) === this.top),
    ];
  }

  childrenOf(parent: Frame): Frame[] {
    return [...this.byId.values()].filter((frame) => frame.parent === parent);
  }

  reset(): void {
    this.byId.clear();
    this.top = new Frame("");
  }

  /** Reads the frames that a session had before we listened. */
  async sync(sessionId: string | undefined): Promise<void> {
    const visit = ({ frame, childFrames }: Protocol.Page.FrameTree): void => {
      this.update(frame, sessionId);
      childFrames?.forEach(visit);
    };
    visit((await this.cdp.send("Page.getFrameTree", undefined, sessionId)).frameTree);
  }

  private ensure(frameId: string, sessionId: string | undefined): Frame {
    let frame = this.byId.get(frameId);
    if (!frame) {
      frame = new Frame(frameId);
      frame.sessionId = sessionId;
      this.byId.set(frameId, frame);
    }
    return frame;
  }

  private update(facts: Protocol.Page.Frame, sessionId: string | undefined): Frame {
    const frame = this.ensure(facts.id, sessionId);
    frame.sessionId = sessionId;
    frame.url = facts.unreachableUrl ?? facts.url + (facts.urlFragment ?? "");
    frame.failed = facts.unreachableUrl !== undefined;
    frame.mimeType = facts.mimeType;
    frame.loaderId = facts.loaderId;
    if (facts.parentId) frame.parent = this.ensure(facts.parentId, undefined);
    else if (sessionId === undefined) this.top = frame;
    return frame;
  }

  private onNavigated({ frame: facts, type }: Protocol.Page.FrameNavigatedEvent, sessionId: string | undefined): void {
    const frame = this.update(facts, sessionId);
    frame.pending = undefined;
    frame.title = "";
    // A page from the back/forward cache brings its frames' worlds along, and announces them first.
    const restored = type === "BackForwardCacheRestore";
    for (const child of this.childrenOf(frame)) if (!restored || !child.world) this.remove(child.id);
    if (restored) void dropFailure(this.sync(sessionId));
    this.stirred.emit(frame.id);
    if (frame === this.top) this.committed.emit();
  }

  private onContext(
    context: Protocol.Runtime.ExecutionContextDescription,
    sessionId: string | undefined,
    worldName: string,
  ): void {
    const { id: contextId, uniqueId, origin, name, auxData } = context;
    if (!auxData?.frameId) return;
    const frame = this.ensure(auxData.frameId, sessionId);
    if (auxData.isDefault) frame.mainWorld = { uniqueId, sessionId };
    // A world is announced again when its domain is switched back on, and what is known of it still holds.
    if (name === worldName && frame.world?.uniqueId !== uniqueId)
      frame.world = { contextId, uniqueId, sessionId, origin, adoptedNodes: new Set(), linkedFrames: new Set() };
  }

  private dropWorlds(isGone: (world: NonNullable<Frame["mainWorld"]>) => boolean): void {
    for (const frame of this.byId.values()) {
      if (frame.world && isGone(frame.world)) frame.world = undefined;
      if (frame.mainWorld && isGone(frame.mainWorld)) frame.mainWorld = undefined;
    }
  }

  private endPending(applies: (frame: Frame) => boolean): void {
    for (const frame of this.byId.values()) if (applies(frame)) frame.pending = undefined;
  }

  private remove(frameId: string): void {
    const frame = this.byId.get(frameId);
    if (!frame) return;
    for (const child of this.childrenOf(frame)) this.remove(child.id);
    frame.world = undefined;
    this.byId.delete(frameId);
  }
}
