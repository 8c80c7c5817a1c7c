import type { CdpLink, CdpListener } from "@hermes-tabs/engine";
import { noteFault } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";

interface Dialog {
  type: string;
  message: string;
  defaultPrompt: string;
  url: string;
}

type Answer = Protocol.Page.HandleJavaScriptDialogRequest;

/**
 * Runs in the page, from its source text. A `debugger` statement blocks the caller as a native dialog does, and
 * unlike a synchronous request it needs no leave from the page's content security policy.
 */
function replaceDialogs(): void {
  // The dialog is `this`, the one name that minifying leaves alone.
  function waitForAnswer(this: Dialog): void {
    // biome-ignore lint/suspicious/noDebugger: the page stands still here while the relay writes the answer into `this`
    debugger;
  }
  const ask = (type: string, message: unknown, defaultPrompt: unknown): Answer & Dialog => {
    const url = location.href;
    const dialog = { type, message: String(message), defaultPrompt: String(defaultPrompt), url, accept: false };
    waitForAnswer.call(dialog);
    return dialog;
  };
  window.alert = (message = "") => void ask("alert", message, "");
  window.confirm = (message = "") => ask("confirm", message, "").accept;
  window.prompt = (message = "", defaultPrompt = "") => {
    const answer = ask("prompt", message, defaultPrompt);
    return answer.accept ? (answer.promptText ?? answer.defaultPrompt) : null;
  };
}

const SCRIPT_URL = "hermes-tabs-dialogs";
const SCRIPT = `(${replaceDialogs})()\n//# sourceURL=${SCRIPT_URL}`;

/** For providers that dismiss native dialogs at once. To the engine, the page's dialogs still look native. */
export async function bridgeDialogs(
  attach: (listener: CdpListener) => Promise<CdpLink>,
  listener: CdpListener,
): Promise<CdpLink> {
  let open: { sessionId: string | undefined; callFrameId: string } | undefined;
  /** Each document has its own copy of the script, which tells what frame asks. */
  const framesByScript = new Map<string, string | undefined>();

  function install(sessionId: string | undefined): Promise<unknown> {
    return Promise.all([
      link.send("Debugger.enable", { maxScriptsCacheSize: 0 }, sessionId),
      // The page's own `debugger` statements must not stop it.
      link.send("Debugger.setBlackboxPatterns", { patterns: [`^(?!${SCRIPT_URL}$)`], skipAnonymous: true }, sessionId),
      link.send("Page.addScriptToEvaluateOnNewDocument", { source: SCRIPT, runImmediately: true }, sessionId),
    ]);
  }

  async function announce({ callFrames }: Protocol.Debugger.PausedEvent, sessionId: string | undefined): Promise<void> {
    const callFrameId = callFrames[0]?.callFrameId ?? "";
    const { result } = (await link.send(
      "Debugger.evaluateOnCallFrame",
      { callFrameId, expression: "this", returnByValue: true },
      sessionId,
    )) as Protocol.Debugger.EvaluateOnCallFrameResponse;
    // Frames in other processes can ask at the same time. As in the browser, one dialog is shown and the rest get a no.
    if (open || result.value?.accept !== false) return void (await link.send("Debugger.resume", {}, sessionId));
    open = { sessionId, callFrameId };
    const frameId = framesByScript.get(`${sessionId} ${callFrames[0]?.location.scriptId}`);
    listener.event("Page.javascriptDialogOpening", { ...result.value, frameId, hasBrowserHandler: false }, undefined);
  }

  function closed({ accept, promptText }: Answer): void {
    open = undefined;
    listener.event("Page.javascriptDialogClosed", { result: accept, userInput: promptText ?? "" }, undefined);
  }

  const link = await attach({
    detached: (reason) => listener.detached(reason),
    event(method, params, sessionId) {
      if (method === "Debugger.scriptParsed") {
        const { url, scriptId, executionContextAuxData } = params as Protocol.Debugger.ScriptParsedEvent;
        if (url === SCRIPT_URL) framesByScript.set(`${sessionId} ${scriptId}`, executionContextAuxData?.frameId);
      }
      // Each of these fails only when the frame has gone, and its dialog with it.
      if (method === "Debugger.paused") announce(params as Protocol.Debugger.PausedEvent, sessionId).catch(noteFault);
      if (method === "Debugger.resumed" && open && open.sessionId === sessionId) closed({ accept: false });
      if (method === "Target.attachedToTarget") {
        const child = params as Protocol.Target.AttachedToTargetEvent;
        if (child.targetInfo.type === "iframe") install(child.sessionId).catch(noteFault);
      }
      if (!method.startsWith("Debugger.")) listener.event(method, params, sessionId);
    },
  });
  await install(undefined);

  return {
    detach: () => link.detach(),
    async send(method, params, sessionId) {
      // The bridge needs the domain for as long as the link lasts, and answers every pause itself.
      if (method === "Debugger.disable" || method === "Debugger.resume") return {};
      if (method !== "Page.handleJavaScriptDialog" || !open) return link.send(method, params, sessionId);
      const { callFrameId, sessionId: frameSession } = open;
      const expression = `Object.assign(this, ${JSON.stringify(params)})`;
      await link.send("Debugger.evaluateOnCallFrame", { callFrameId, expression }, frameSession);
      closed(params as Answer);
      return link.send("Debugger.resume", {}, frameSession);
    },
  };
}
