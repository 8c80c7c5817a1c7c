import { dropFailure } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../../browser/frame.ts";
import { showRequest } from "../../policy/urls.ts";
import type { Access } from "./access.ts";

const READING_METHODS = ["GET", "HEAD"];
/** The browser refuses a request a moment after the page has made it, which may be after the script's end. */
const REFUSAL_WAIT_MS = 500;
const MAX_FOLLOWED = 100;
const MAX_LISTED = 3;

/** What the write guard keeps a tab from sending while a script runs. */
export class BlockedWrites {
  private readonly undecided = new Map<string, string>();
  private readonly blocked = new Set<string>();
  private readonly unsubscribers: (() => void)[];

  constructor(private readonly access: Access) {
    const { cdp, frames } = access.tab;
    this.unsubscribers = [
      cdp.on("Network.requestWillBeSent", ({ requestId, request: { method, url }, frameId }) => {
        if (!READING_METHODS.includes(method)) this.follow(requestId, this.describe(method, url, frames.get(frameId)));
      }),
      cdp.on("Network.webSocketCreated", ({ requestId, url }, sessionId) => {
        if (sessionId === undefined) this.follow(requestId, this.describe("WebSocket", url, frames.top));
      }),
      cdp.on("Network.loadingFailed", ({ requestId }) => this.noteFailed(requestId)),
      cdp.on("Network.webSocketClosed", ({ requestId }) => this.noteFailed(requestId)),
      // A form's request is made later, and by the browser.
      cdp.on("Page.frameRequestedNavigation", ({ reason, url, frameId }) => {
        if (reason === "formSubmissionPost") this.blocked.add(this.describe("POST", url, frames.get(frameId)));
      }),
    ];
  }

  /** Undefined if nothing was blocked. */
  async report(): Promise<string | undefined> {
    if (this.undecided.size > 0)
      await dropFailure(this.access.progress.until(() => this.undecided.size === 0, REFUSAL_WAIT_MS));
    if (this.blocked.size === 0) return undefined;
    const listed = [...this.blocked].slice(0, MAX_LISTED).join(", ") + (this.blocked.size > MAX_LISTED ? ", …" : "");
    return `Not sent: ${listed}. The user has not approved this site, so the page now sends only GET and HEAD requests.`;
  }

  end(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
  }

  private describe(method: string, url: string, frame: Frame | undefined): string {
    return frame && this.access.mayRead(frame) ? showRequest(method, url) : "a request of a frame";
  }

  private follow(requestId: string, description: string): void {
    if (this.undecided.size + this.blocked.size < MAX_FOLLOWED) this.undecided.set(requestId, description);
  }

  private noteFailed(requestId: string): void {
    const description = this.undecided.get(requestId);
    this.undecided.delete(requestId);
    if (description) this.blocked.add(description);
  }
}
