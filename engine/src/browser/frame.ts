import { parseUrl, webOriginOf } from "@hermes-tabs/shared-protocol";

/** The engine's isolated world in one document, and what the page code there has been told. */
export interface World {
  contextId: number;
  /** Unlike `contextId`, never reused by another process. */
  uniqueId: string;
  sessionId: string | undefined;
  origin: string;
  documentId?: string;
  /** Nodes with listeners and closed roots, by their backend ids. */
  adoptedNodes: Set<number>;
  linkedFrames: Set<string>;
  /** A step has already waited for it to be parsed. */
  entered?: boolean;
  /** The agent has read this document, so changes in it are news. */
  read?: boolean;
  /** Its page code notes what changes, also between replies. */
  watched?: boolean;
  /** It has painted since the tab woke, so it takes input. */
  painted?: boolean;
  /** A call to it is overdue; nobody waits for it until that has come back. */
  stuck?: boolean;
}

const INHERITING_SCHEMES = ["about:", "data:", "blob:", "javascript:"];

export class Frame {
  parent: Frame | undefined;
  sessionId: string | undefined;
  /** For the browser's error page, the address that failed. */
  url = "about:blank";
  failed = false;
  mimeType = "";
  loaderId = "";
  title = "";
  /** Names its entry in the history, as of its last answer. Rewriting the address keeps it. */
  historyKey: string | undefined;
  world: World | undefined;
  mainWorld: Pick<World, "uniqueId" | "sessionId"> | undefined;
  /** Where it is going, while no response has come. */
  pending: { url: string; loaderId: string } | undefined;
  private addresses: { text: string; url: URL | undefined; origin: URL | undefined } | undefined;

  constructor(readonly id: string) {}

  /**
   * The address that verdicts are about. The world's origin comes first, as calls are bound to the world. A frame
   * with no address of its own, such as `srcdoc`, belongs to the page that made it.
   */
  site(): URL | undefined {
    const { url, origin } = this.parsed();
    if (url?.protocol === "blob:" && !this.parent) return url;
    if (origin && webOriginOf(origin) && origin.origin !== url?.origin) return origin;
    if (!url || !this.parent || !INHERITING_SCHEMES.includes(url.protocol)) return url;
    return (url.protocol === "blob:" && parseUrl(url.origin)) || this.parent.site();
  }

  /** A step is judged some thirty times. */
  private parsed(): { url: URL | undefined; origin: URL | undefined } {
    const [url, origin] = [this.url || "about:blank", this.world?.origin ?? ""];
    const text = `${origin} ${url}`;
    if (this.addresses?.text !== text) this.addresses = { text, url: parseUrl(url), origin: parseUrl(origin) };
    return this.addresses;
  }

  /** From this frame up to the top. */
  lineage(): Frame[] {
    return [this, ...(this.parent?.lineage() ?? [])];
  }
}
