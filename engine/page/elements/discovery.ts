import type { Gesture } from "../../common/bridge.ts";
import { linkFrame } from "../dom/frames.ts";
import { tagOf } from "../dom/members.ts";
import { isOverlay } from "../dom/presence.ts";
import { allElements, closest, isElement, noteRoot, shadowOf } from "../dom/tree.ts";
import { noteListeners } from "./roles.ts";

// Listeners and closed shadow roots are invisible to scripts. The engine asks CDP about the nodes named here.

const HOST_TAGS = new Set(
  "div span section article aside header footer main nav p blockquote body h1 h2 h3 h4 h5 h6".split(" "),
);
/** Up to this many possible hosts, all are asked about; past it, only the likely ones. */
const ASK_ALL_LIMIT = 300;
const askedAbout = new WeakSet<Element>();

export function mayHideRoot(element: Element): boolean {
  const tag = tagOf(element);
  return (HOST_TAGS.has(tag) || tag.includes("-")) && !shadowOf(element) && !isOverlay(element);
}

function isLikelyHost(element: Element): boolean {
  return element.localName.includes("-") || (!element.hasChildNodes() && element.getBoundingClientRect().width > 0);
}

export function possibleHosts(scope: Document | ShadowRoot | Element): Element[] {
  const possible = allElements(scope).filter((element) => mayHideRoot(element) && !askedAbout.has(element));
  const hosts = possible.length <= ASK_ALL_LIMIT ? possible : possible.filter(isLikelyHost);
  // An empty or not yet upgraded element may still be given a root.
  for (const host of hosts)
    if (host.matches(":defined") && (host.firstChild || host.clientHeight > 0)) askedAbout.add(host);
  return hosts;
}

/** Closed roots and elements with a pointer listener, or with `frameId` the element that holds that frame. */
export function adopt(frameId: string | null, gestures: Gesture[][], ...nodes: Node[]): void {
  for (const [index, node] of nodes.entries()) {
    // CDP also reports the listeners of the frames below this one.
    if (node.ownerDocument !== document || closest(node, isOverlay)) continue;
    if (isElement(node) && frameId) linkFrame(node, frameId);
    else if (isElement(node)) noteListeners(node, gestures[index] ?? []);
    for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) noteRoot(root);
  }
}
