import type { OverlayWords } from "../overlay/words.ts";
import { say } from "../words.ts";

/** The engine's world has no `chrome.i18n`, so the overlay's words travel with the bundle. */
export async function loadPageScript(): Promise<string> {
  const bundle = await (await fetch(chrome.runtime.getURL("dist/page.js"))).text();
  const words: OverlayWords = {
    controlling: say("overlayControlling"),
    stop: say("stop"),
    showWindow: say("overlayShowWindow"),
    journal: say("overlayJournal"),
    question: say("overlayQuestion"),
    handover: say("overlayHandover"),
    pick: say("overlayPick"),
    recording: say("overlayRecording"),
  };
  return `((OVERLAY_WORDS) => {${bundle}\n})(${JSON.stringify(words)})`;
}
