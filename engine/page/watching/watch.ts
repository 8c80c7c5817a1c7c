import { isOverlay } from "../dom/presence.ts";
import { animatedElements, nextFrame } from "../dom/timing.ts";
import { isElement, knownScopes, onRoot } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { hiddenElements } from "../outline/memory.ts";

/** What the page did to its DOM since an action began. */
export interface Mutations {
  added: Set<Node>;
  /** With the parent that each left. */
  removed: Map<Node, Node>;
  /** Text nodes and elements that changed in place. */
  touched: Set<Node>;
  /** Fields that failed validation. */
  invalid: Set<Element>;
  overflowed: boolean;
}

/** What the page did within one painted frame. The engine takes pulses until the page is at rest. */
export interface Pulse {
  /** The page is still changing. */
  busy: boolean;
  changed: boolean;
  /** How many added subtrees are worth asking CDP about. */
  addedScopes: number;
}

const OBSERVED = { subtree: true, childList: true, attributes: true, characterData: true };
const MAX_TRACKED_NODES = 20_000;
const MAX_ADDED_SCOPES = 6;
const MAX_PORTALS = 100;

let mutations = emptyMutations();
let watching = false;
let frame: Promise<void> | undefined;
let recentTargets = new Set<Node>();
let animatedBefore = new Set<Element>();
/** Nodes that kept changing to the end of an earlier wait, such as a clock. Nobody waits for them again. */
const restless = new WeakSet<Node>();
const observer = new MutationObserver(note);

function emptyMutations(): Mutations {
  return { added: new Set(), removed: new Map(), touched: new Set(), invalid: new Set(), overflowed: false };
}

function note(records: MutationRecord[]): void {
  const { added, removed, touched } = mutations;
  for (const { type, target, addedNodes, removedNodes } of records) {
    if (isOverlay(target) || isOverlay(addedNodes[0] ?? removedNodes[0] ?? target)) continue;
    if (!restless.has(target)) recentTargets.add(target);
    mutations.overflowed ||= added.size + removed.size + touched.size > MAX_TRACKED_NODES;
    if (mutations.overflowed) return;
    if (type !== "childList") touched.add(target);
    for (const node of removedNodes) if (!added.delete(node)) removed.set(node, target);
    for (const node of addedNodes) added.add(node);
  }
}

function noteInvalid({ target }: Event): void {
  mutations.invalid.add(target as Element);
}

function observe(scope: Document | ShadowRoot): void {
  observer.observe(scope, OBSERVED);
  scope.addEventListener("invalid", noteInvalid, true);
}

export function watchNewRoots(): void {
  onRoot((root) => watching && observe(root));
}

export function isWatching(): boolean {
  return watching;
}

export function startWatching(): void {
  stopWatching();
  watching = true;
  for (const scope of knownScopes()) observe(scope);
  animatedBefore = new Set(animatedElements(true));
  // Dialogs and menus wait hidden at the end of the body, which a read of a long page never reached.
  let portal = document.body?.lastElementChild;
  for (let count = 0; portal && count < MAX_PORTALS; count++, portal = portal.previousElementSibling) {
    if (portal.localName !== "script" && !isRendered(portal)) hiddenElements.add(portal);
  }
}

/** `gaveUp`: the page was still busy when the wait ended. */
export function stopWatching(gaveUp = false): Mutations {
  note(observer.takeRecords());
  observer.disconnect();
  watching = false;
  frame = undefined;
  if (gaveUp) for (const node of recentTargets) restless.add(node);
  const seen = mutations;
  mutations = emptyMutations();
  recentTargets = new Set();
  return seen;
}

/** The added elements, or their common parent where they are many. */
export function addedScopes(): Element[] {
  const added = [...mutations.added].filter((node): node is Element => isElement(node) && node.isConnected);
  if (added.length <= MAX_ADDED_SCOPES) return added;
  const parents = [...new Set(added.map((element) => element.parentElement ?? element))];
  return parents.length <= MAX_ADDED_SCOPES ? parents : [document.documentElement];
}

export function hasMutated(): boolean {
  const { added, removed, touched, invalid } = mutations;
  return added.size + removed.size + touched.size + invalid.size > 0;
}

function forgetRecent(): void {
  note(observer.takeRecords());
  recentTargets = new Set();
}

/** Begins the next pulse's wait now, so that the engine's round trip passes within the same frame. */
export function startPulse(): void {
  if (frame) return;
  forgetRecent();
  frame = nextFrame();
}

/**
 * Starts the pulse from inside an input event, since the browser often paints before it answers the engine.
 * What the page's listeners change during the event does not count as the page being busy.
 */
export function startPulseAfterEvent(): void {
  if (!watching) return;
  const heard = new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve);
  });
  void heard.then(forgetRecent);
  frame = nextFrame();
}

/** More input is coming, so the wait has to begin anew. */
export function dropPulse(): void {
  frame = undefined;
}

/** Waits one frame and tells whether the page moved in it. */
export async function pulse(): Promise<Pulse> {
  startPulse();
  await frame;
  frame = undefined;
  // An empty element in motion is a ripple or a progress bar, which changes no line.
  const animating = animatedElements(true).some(
    (element) =>
      !animatedBefore.has(element) &&
      !isOverlay(element) &&
      element.firstChild &&
      !element.matches("a,button,label,svg,svg *"),
  );
  return {
    busy: recentTargets.size > 0 || animating,
    changed: hasMutated(),
    addedScopes: addedScopes().length,
  };
}
