import { isOverlay } from "../dom/presence.ts";
import { closest, isElement } from "../dom/tree.ts";
import { isVisible, touchesViewport } from "../dom/visibility.ts";

// How a page says that content is on its way.

const DOTS = String.raw`(\.{2,}|…)`;
const WAYS_TO_SAY_SO = [
  String.raw`(loading|fetching|initiali[sz]ing|lade|lädt|chargement|cargando)\b[\p{L}\s,]{0,60}${DOTS}`,
  // With more words, these may begin a title that is cut off.
  String.raw`(connecting|downloading|logging in|preparing|publishing|saving|searching|signing in|starting|submitting|updating)( \p{L}+)? ?${DOTS}`,
  String.raw`loading|(please|bitte) wa(it|rten)\b.{0,30}|.{0,20}wird geladen|one moment.{0,12}|just a moment`,
];
const WAITING = new RegExp(String.raw`^\W*(${WAYS_TO_SAY_SO.join("|")})\W*$`, "iu");
const CALLED_LOADING = ["loading", "loading...", "loading…"].map(
  (name) => `[aria-label="${name}" i],[alt="${name}" i]`,
);
export const BUSY = `[aria-busy=true],[role=progressbar]:not([aria-valuenow]),.spinner,.loader,.skeleton,.spinner-border,${CALLED_LOADING}`;
const MAX_WAITING_CHARS = 80;
const MAX_SEARCHED_TEXTS = 100;

export function isInView(element: Element): boolean {
  return (
    isVisible(element) &&
    touchesViewport(element.getBoundingClientRect()) &&
    !closest(element, (each) => isOverlay(each) || each.matches("a,code,pre,option,textarea"))
  );
}

export function saysWait({ data, parentElement }: Text): boolean {
  const text = data.trim();
  return text.length < MAX_WAITING_CHARS && WAITING.test(text) && parentElement !== null && isInView(parentElement);
}

/** A spinner, or the holder of a word such as "Loading", at or below the node. */
export function waitingSignIn(node: Node): Element | undefined {
  const spinner =
    isElement(node) && [node, ...node.querySelectorAll(BUSY)].find((each) => each.matches(BUSY) && isInView(each));
  if (spinner) return spinner;
  const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  let text = node instanceof Text ? node : texts.nextNode();
  for (let count = 0; text && count < MAX_SEARCHED_TEXTS; count++, text = texts.nextNode())
    if (saysWait(text as Text)) return text.parentElement ?? undefined;
  return undefined;
}
