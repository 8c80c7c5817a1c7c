import type { Protocol } from "devtools-protocol";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";
import { BRIDGE_NAME, type Envelope, type PageCall } from "../../common/bridge.ts";
import type { Receive } from "./inputs.ts";
import { pageFunction } from "./page-functions.ts";
import { FRAME_ID, type ModelTab } from "./tab.ts";

type Commands = {
  [Method in keyof ProtocolMapping.Commands]?: (
    params: NonNullable<ProtocolMapping.Commands[Method]["paramsType"][0]>,
  ) => unknown;
};

const PAGE_CALL = `${BRIDGE_NAME}.call(...`;
/** The model takes an expression that begins so for the agent's script. */
const AGENT_SCRIPT = "order(";
/** A script whose promise never settles. */
const ENDLESS_SCRIPT = "forever()";
const PAGE_TOOL_MS = 100;

async function callPage(tab: ModelTab, [name, args]: PageCall, receive: Receive): Promise<string> {
  const { page } = tab;
  const run = pageFunction(name, tab, receive);
  if (typeof run !== "function") throw new Error(`Add ${name} to engine/test/model/page-functions.ts.`);
  const value: unknown = await run(...args);
  if (tab.page !== page) throw new Error("Execution context was destroyed.");
  const facts = { documentId: `document-${page.number}`, idCount: page.elements.length + 1, title: "Form" };
  return JSON.stringify({ value, ...facts } satisfies Envelope);
}

async function evaluate(tab: ModelTab, request: Protocol.Runtime.EvaluateRequest, receive: Receive): Promise<object> {
  const { expression, uniqueContextId } = request;
  if (uniqueContextId && !uniqueContextId.endsWith(`-${tab.page.number}`)) throw new Error("uniqueContextId not found");
  if (expression.startsWith(PAGE_CALL)) {
    const calls: PageCall[] = JSON.parse(expression.slice(PAGE_CALL.length, -1));
    return { type: "string", value: (await Promise.all(calls.map((call) => callPage(tab, call, receive)))).join("\n") };
  }
  if (expression.startsWith(AGENT_SCRIPT)) receive(`script ${expression}`);
  if (expression === ENDLESS_SCRIPT) await new Promise(() => {});
  return { type: "undefined" };
}

function useMouse(tab: ModelTab, event: Protocol.Input.DispatchMouseEventRequest, receive: Receive): void {
  const element = tab.page.elementAt(event);
  const verb = { mouseMoved: "move", mousePressed: "press", mouseReleased: "release", mouseWheel: "wheel" }[event.type];
  receive(`${verb} ${element?.name ?? "outside"}`);
  if (!element || verb !== "press") return;
  tab.page.press(element);
  tab.onPress();
}

/** What the page's own process carries out. */
function pageCommands(tab: ModelTab, receive: Receive): Commands {
  return {
    "Page.getFrameTree": () => ({ frameTree: { frame: tab.frame } }),
    "Runtime.enable": () => tab.announceWorld(undefined),
    "Page.addScriptToEvaluateOnNewDocument"({ worldName, runImmediately }) {
      if (worldName && runImmediately) {
        tab.worldName = worldName;
        tab.announceWorld(worldName);
      }
      return { identifier: "1" };
    },
    "Page.createIsolatedWorld"({ worldName }) {
      tab.announceWorld(worldName);
      return { executionContextId: tab.page.number };
    },
    "Runtime.evaluate": async (request) => ({ result: await evaluate(tab, request, receive) }),
    async "Page.captureScreenshot"() {
      await tab.nextDraw;
      return { data: btoa("a picture") };
    },
    "Page.getLayoutMetrics": () => ({ cssVisualViewport: { zoom: 1 } }),
    "Emulation.setTimezoneOverride": ({ timezoneId }) => receive(`timezone ${timezoneId}`),
    "Input.dispatchMouseEvent": (event) => useMouse(tab, event, receive),
    "Input.dispatchKeyEvent"({ type, key, text = "" }) {
      if (type === "keyUp") return;
      receive(`key ${key}`);
      tab.page.type(text);
    },
    "Input.insertText"({ text }) {
      receive(`key ${text}`);
      tab.page.type(text);
    },
    "WebMCP.enable": () =>
      tab.emit("WebMCP.toolsAdded", { tools: [{ name: "order", description: "", frameId: FRAME_ID }] }),
    "WebMCP.invokeTool"({ toolName }) {
      const invocationId = "1";
      receive(`tool ${toolName}`);
      tab.clock.after(PAGE_TOOL_MS, () => tab.emit("WebMCP.toolResponded", { invocationId, status: "Completed" }));
      return { invocationId };
    },
  };
}

/** What the browser carries out itself, however busy the page is. */
function browserCommands(tab: ModelTab, receive: Receive): Commands {
  const loadEntry = (index: number): void => void tab.load(tab.history[index] ?? "", index);
  return {
    async "Page.navigate"({ url }) {
      receive(`navigate ${url}`);
      return { frameId: FRAME_ID, errorText: await tab.load(url) };
    },
    "Page.reload"() {
      receive("navigate in history");
      loadEntry(tab.index);
    },
    "Page.navigateToHistoryEntry"({ entryId }) {
      receive("navigate in history");
      loadEntry(entryId);
    },
    "Page.getNavigationHistory": () => ({
      currentIndex: tab.index,
      entries: tab.history.map((url, id) => ({ id, url })),
    }),
    "Page.stopLoading": () => tab.stopLoading(),
    "Page.handleJavaScriptDialog"({ accept }) {
      if (!tab.dialogIsOpen) throw new Error("No dialog is showing");
      receive(`dialog ${accept ? "accepted" : "dismissed"}`);
      tab.closeDialog();
    },
  };
}

/** Carries out a CDP command. One that the model does not know, such as `Page.enable`, just succeeds. */
export async function carryOut(tab: ModelTab, method: string, params: object, receive: Receive): Promise<unknown> {
  const { link } = tab;
  const inBrowser: unknown = Reflect.get(browserCommands(tab, receive), method);
  if (typeof inBrowser === "function") return (await inBrowser(params)) ?? {};
  // Input takes another way than commands do, and still reaches a page that is being left.
  if (!method.startsWith("Input.") || tab.frozen) await tab.whenFree();
  const inPage: unknown = Reflect.get(pageCommands(tab, receive), method);
  return (link?.open && typeof inPage === "function" && (await inPage(params))) || {};
}
