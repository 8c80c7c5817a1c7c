import { keepNewest } from "@hermes-tabs/shared-protocol";
import { type AskedDownload, DOWNLOAD_BINDING } from "../../common/bridge.ts";
import { Emitter } from "../base/waiting.ts";
import type { Cdp } from "./cdp.ts";
import type { Frame } from "./frame.ts";
import type { Frames } from "./frames.ts";
import { type Provenance, provenanceOf } from "./provenance.ts";

export interface TabDownload {
  /** Empty where the page gave none and the server has not yet. */
  name: string;
  url: string;
  frame: Frame;
  provenance: Provenance;
  /** `asked`: its server has not answered, or the browser holds it back. `dropped`: it became a navigation. */
  state: "asked" | "begun" | "failed" | "dropped";
  /** The state that a reply last gave. */
  told?: TabDownload["state"];
}

const MAX_FOLLOWED = 50;
/** A `data:` address holds the whole file, and the browser keeps only its start. */
const MAX_URL_CHARS = 1_000;

export function startOfUrl(url: string): string {
  return url.slice(0, MAX_URL_CHARS);
}

export function isPdfName(name: string): boolean {
  return /\.pdf$/i.test(name);
}

/** Follows each download of a tab from the moment that its page asks for it. */
export class DownloadLog {
  /** A download is new, or in another state. */
  readonly changed = new Emitter<[TabDownload]>();
  private readonly asked: TabDownload[] = [];
  private readonly byGuid = new Map<string, TabDownload>();

  constructor(
    cdp: Cdp,
    private readonly frames: Frames,
  ) {
    cdp.on("Runtime.bindingCalled", ({ name, payload, executionContextId }, sessionId) => {
      if (name !== DOWNLOAD_BINDING) return;
      const frame = frames
        .all()
        .find(({ world }) => world?.contextId === executionContextId && world.sessionId === sessionId);
      if (frame) this.ask(frame, JSON.parse(payload));
    });
    // A link to another site's file is followed like any other, whatever it asks for.
    cdp.on("Page.frameStartedNavigating", ({ url }) => {
      const download = this.takeAsked((each) => each.url === startOfUrl(url));
      if (download) this.update(download, { state: "dropped" });
    });
    cdp.on("Page.downloadWillBegin", ({ guid, frameId, url, suggestedFilename: name }) => {
      const frame = this.frameOf(frameId);
      const facts = this.describe(frame, { name, url });
      // After a redirect, the address is another than the one asked for.
      const asked =
        this.takeAsked((each) => each.url === facts.url) ??
        this.takeAsked((each) => each.frame === frame && [each.url, url].every((one) => one.startsWith("http")));
      const download = asked ?? facts;
      this.byGuid.set(guid, download);
      keepNewest(this.byGuid, MAX_FOLLOWED);
      this.update(download, { ...facts, state: "begun" });
    });
    cdp.on("Page.downloadProgress", ({ guid, state }) => {
      const download = this.byGuid.get(guid);
      if (download?.state === "begun" && state === "canceled") this.update(download, { state: "failed" });
    });
  }

  private frameOf(frameId: string): Frame {
    return this.frames.get(frameId) ?? this.frames.top;
  }

  private describe(frame: Frame, { name, url }: AskedDownload): TabDownload {
    return { name, url: startOfUrl(url), frame, provenance: provenanceOf([frame], startOfUrl(url)), state: "asked" };
  }

  private ask(frame: Frame, asked: AskedDownload): void {
    const download = this.describe(frame, asked);
    // One click can be announced twice.
    if (this.asked.some(({ url, told }) => url === download.url && !told)) return;
    this.asked.push(download);
    keepNewest(this.asked, MAX_FOLLOWED);
    this.changed.emit(download);
  }

  private takeAsked(fits: (download: TabDownload) => boolean): TabDownload | undefined {
    const index = this.asked.findLastIndex(fits);
    return index === -1 ? undefined : this.asked.splice(index, 1)[0];
  }

  private update(download: TabDownload, facts: Partial<TabDownload>): void {
    this.changed.emit(Object.assign(download, facts));
  }
}
