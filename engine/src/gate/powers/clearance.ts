import type { Protocol } from "devtools-protocol";
import { BRIDGE_NAME } from "../../../common/bridge.ts";
import type { ActKind } from "../../base/ports.ts";
import type { Command, ParamsOf, ResultOf } from "../../browser/cdp.ts";
import type { Frame, World } from "../../browser/frame.ts";
import { DocumentGone, type PageActs, remote } from "../../browser/page-call.ts";
import { clipboardDeclined, isPasteKey } from "../../policy/clipboard.ts";
import type { Intent } from "../ledger.ts";
import type { Access } from "./access.ts";
import { mayUseClipboard } from "./clipboard.ts";
import { sendCommand } from "./commands.ts";

export interface Terms {
  kind: ActKind;
  frame: Frame;
  /** The document that was judged. */
  world: World | undefined;
  /** The person was asked, so time has passed. */
  asked: boolean;
}

/** The browser's own drag and drop, which it hands to us instead of to the system. */
export interface DragWatch {
  /** Set once the page has begun one. */
  data: Protocol.Input.DragData | undefined;
  /** A button that is still held is let go off the page, where it drops nothing. */
  end(isHeld: boolean): void;
}

const COPY_LINK_OR_MOVE = 19;
/** These take the focus, or may be misled by the person's taking it. */
const YIELDING: ActKind[] = ["click", "drag", "type", "fill", "upload"];
const NOWHERE = { x: -1, y: -1 };

/** The right to act in one document. Each use is judged again at the moment of sending, and stands in the ledger. */
export class Clearance {
  readonly frame: Frame;
  readonly asked: boolean;
  readonly page: PageActs = remote(async (name, args) => {
    this.#recheck();
    // Giving an element the focus a second time changes nothing, so it does not count as input.
    return this.#access.callFrame(this.frame, name, args, name !== "takeFocus");
  });
  readonly #access: Access;
  readonly #terms: Terms;

  constructor(access: Access, terms: Terms) {
    this.#access = access;
    this.#terms = terms;
    this.frame = terms.frame;
    this.asked = terms.asked;
  }

  /** Says what the input that goes out next is for. */
  intend(details: Omit<Intent, "kind" | "frame">): Promise<void> {
    return this.#access.intend({ ...details, kind: this.#terms.kind, frame: this.frame });
  }

  mouse(event: ParamsOf<"Input.dispatchMouseEvent">): Promise<void> {
    return this.#send("Input.dispatchMouseEvent", event);
  }

  key(event: ParamsOf<"Input.dispatchKeyEvent">): Promise<void> {
    const pastes = isPasteKey(event.windowsVirtualKeyCode, event.modifiers) || event.commands?.includes("paste");
    if (pastes && !mayUseClipboard(this.#access, this.frame)) return Promise.reject(clipboardDeclined());
    return this.#send("Input.dispatchKeyEvent", event);
  }

  insertText(text: string): Promise<void> {
    return this.#send("Input.insertText", { text });
  }

  drag(event: ParamsOf<"Input.dispatchDragEvent">): Promise<void> {
    return this.#send("Input.dispatchDragEvent", event);
  }

  watchDrag(): DragWatch {
    const { cdp } = this.#access.tab;
    const unsubscribe = cdp.on("Input.dragIntercepted", ({ data }) => {
      watch.data = { ...data, dragOperationsMask: data.dragOperationsMask || COPY_LINK_OR_MOVE };
    });
    const watch: DragWatch = {
      data: undefined,
      end(isHeld) {
        unsubscribe();
        if (isHeld && watch.data)
          cdp.post("Input.dispatchDragEvent", { type: "dragCancel", ...NOWHERE, data: watch.data });
        else if (isHeld) cdp.post("Input.dispatchMouseEvent", { type: "mouseReleased", ...NOWHERE, button: "left" });
        cdp.post("Input.setInterceptDrags", { enabled: false });
      },
    };
    cdp.post("Input.setInterceptDrags", { enabled: true });
    return watch;
  }

  /** Tells the page code which input has opened a file chooser. */
  async noteChooser(backendNodeId: number): Promise<void> {
    const { contextId: executionContextId, sessionId } = await this.#access.worldOf(this.frame);
    const { object } = await this.#access.send("DOM.resolveNode", { backendNodeId, executionContextId }, sessionId);
    const functionDeclaration = `function () { ${BRIDGE_NAME}.call(["noteChooser", [this]]); }`;
    await this.#send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration }, sessionId);
  }

  /** The page answers once it runs again. */
  acceptDialog(promptText: string | undefined): Promise<void> {
    this.#recheck();
    this.#access.noteSending();
    return this.#access.tab.dialogs.answer(true, promptText);
  }

  /** Undefined if the tool has not answered in time, or by the time that `isOver`. */
  async callTool(
    tool: Protocol.WebMCP.Tool,
    input: object,
    limitMs: number,
    isOver: () => boolean,
  ): Promise<Protocol.WebMCP.ToolRespondedEvent | undefined> {
    const responses = new Map<string, Protocol.WebMCP.ToolRespondedEvent>();
    const unsubscribe = this.#access.tab.cdp.on("WebMCP.toolResponded", (event) =>
      responses.set(event.invocationId, event),
    );
    try {
      const which = tool.toolId ? { toolId: tool.toolId } : { toolName: tool.name };
      const { invocationId } = await this.#send(
        "WebMCP.invokeTool",
        { frameId: this.frame.id, ...which, input },
        this.frame.sessionId,
      );
      await this.#access.progress.until(() => responses.has(invocationId) || isOver(), limitMs);
      return responses.get(invocationId);
    } finally {
      unsubscribe();
    }
  }

  /** For the `cdp` tool: no other step can send a command by its name. */
  agentsCommand(): Promise<unknown> {
    const { tool, input } = this.#access.step;
    if (tool.name !== "cdp") throw new TypeError(`${tool.name} names no command`);
    this.#recheck();
    return sendCommand(this.#access, String(input.method), input.params as object | undefined, this.frame.sessionId);
  }

  bringToFront(): Promise<void> {
    this.#recheck();
    return this.#access.parts.host.tabs.activate(this.#access.tab.tabId);
  }

  #recheck(): void {
    const { permit, parts, tab, step } = this.#access;
    if (this.frame.world !== this.#terms.world) throw new DocumentGone();
    permit.check(this.frame.site(), "act");
    if (YIELDING.includes(this.#terms.kind)) this.#access.turns.check();
    parts.tabs.noteInput(tab.tabId, step.call.session);
  }

  async #send<Method extends Command>(
    method: Method,
    params: ParamsOf<Method>,
    sessionId?: string,
  ): Promise<ResultOf<Method>> {
    this.#recheck();
    return this.#access.send(method, params, sessionId, true);
  }
}
