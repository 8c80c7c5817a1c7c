import type { FakeClock } from "./clock.ts";
import { ModelDocument } from "./document.ts";
import type { ModelLink } from "./link.ts";
import type { PageFunctions } from "./page-functions.ts";

export const FRAME_ID = "top";

let lastDocument = 0;

/** A tab with one frame: its history, its document, and the events in which Chromium tells of them. */
export class ModelTab {
  link: ModelLink | undefined;
  page: ModelDocument;
  index: number;
  /** The name of the engine's isolated world, once it has made one. */
  worldName: string | undefined;
  dialogIsOpen = false;
  /** The page's script never ends. A new document is free again. */
  frozen = false;
  /** How long the server takes to answer a navigation. */
  responseMs = 30;
  /** Where a test wants the page to answer differently. */
  overrides: PageFunctions = {};
  /** What a capture waits for. */
  nextDraw: Promise<void> | undefined;
  /** What the page does when it is pressed. */
  onPress = (): void => {};
  private loading: { end(error?: string): void } | undefined;
  private readonly heldBack: (() => void)[] = [];

  constructor(
    readonly tabId: number,
    readonly clock: FakeClock,
    public history: string[],
  ) {
    this.index = history.length - 1;
    this.page = new ModelDocument(history[this.index] ?? "about:blank", ++lastDocument);
  }

  get frame(): object {
    return { id: FRAME_ID, url: this.page.url, loaderId: `loader-${this.page.number}`, mimeType: "text/html" };
  }

  emit(method: string, params: object = {}): void {
    this.link?.emit(method, params);
  }

  announceWorld(name: string | undefined): void {
    const { number, url } = this.page;
    const auxData = { frameId: FRAME_ID, isDefault: name === undefined };
    const uniqueId = `${name === undefined ? "main" : "isolated"}-${number}`;
    const context = { id: number, uniqueId, origin: new URL(url).origin, name: name ?? "", auxData };
    this.emit("Runtime.executionContextCreated", { context });
  }

  /** Chromium holds commands to a page back while it is busy, shows a dialog or waits for a navigation's response. */
  whenFree(): Promise<void> {
    const isBusy = this.frozen || this.dialogIsOpen || this.loading;
    return isBusy ? new Promise((resolve) => this.heldBack.push(resolve)) : Promise.resolve();
  }

  /** The page sends a request, which its server answers after that long. */
  fetch(method: string, url: string, status: number, afterMs: number): void {
    const requestId = `${method} ${url}`;
    this.emit("Network.requestWillBeSent", { requestId, request: { method, url }, type: "Fetch", frameId: FRAME_ID });
    this.clock.after(afterMs, () => {
      this.emit("Network.responseReceived", { requestId, response: { status } });
      this.emit("Network.loadingFinished", { requestId });
    });
  }

  openDialog(message: string): void {
    this.dialogIsOpen = true;
    this.emit("Page.javascriptDialogOpening", { type: "confirm", message, frameId: FRAME_ID });
  }

  closeDialog(): void {
    if (!this.dialogIsOpen) return;
    this.dialogIsOpen = false;
    this.emit("Page.javascriptDialogClosed");
    this.release();
  }

  /** Loads a new address, or the history's entry at `index`. Gives the browser's error if that is cut short. */
  load(url: string, index?: number): Promise<string | undefined> {
    this.loading?.end("net::ERR_ABORTED");
    this.closeDialog();
    const navigation = { frameId: FRAME_ID, url, loaderId: "pending", navigationType: "differentDocument" };
    this.emit("Page.frameStartedNavigating", navigation);
    return new Promise((resolve) => {
      const end = (error?: string): void => {
        cancel();
        this.loading = undefined;
        resolve(error);
      };
      const cancel = this.clock.after(this.responseMs, () => {
        end();
        this.commit(url, index);
      });
      this.loading = { end };
    });
  }

  stopLoading(): void {
    this.loading?.end("net::ERR_ABORTED");
    this.emit("Page.frameStoppedLoading", { frameId: FRAME_ID });
    this.release();
  }

  private commit(url: string, index: number | undefined): void {
    if (index === undefined) this.history = [...this.history.slice(0, this.index + 1), url];
    this.index = index ?? this.history.length - 1;
    this.page = new ModelDocument(url, ++lastDocument);
    this.frozen = false;
    this.emit("Runtime.executionContextsCleared");
    this.emit("Page.frameNavigated", { frame: this.frame, type: "Navigation" });
    this.announceWorld(undefined);
    if (this.worldName) this.announceWorld(this.worldName);
    this.release();
  }

  private release(): void {
    if (!this.frozen && !this.dialogIsOpen && !this.loading) for (const resume of this.heldBack.splice(0)) resume();
  }
}
