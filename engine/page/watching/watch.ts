import { drawOverlay, isOverlay } from "../dom/presence.ts";
import { animatedElements, nextFrame } from "../dom/timing.ts";
import { closest, isElement, knownScopes, onRoot } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { waitingSignIn } from "../elements/waiting.ts";
import { fillsViewport } from "../outline/covers.ts";
import { isSmall } from "../outline/entry.ts";
import { hiddenElements } from "../outline/memory.ts";
import { forgetCanvases } from "./canvases.ts";
import { announceDownloads } from "./downloads.ts";
import { forgetGlimpses, glimpseSoon } from "./glimpses.ts";
import { forgetLooks, listenForLooks } from "./looks.ts";
import { Mutations } from "./mutations.ts";
import { awaitsView, noteRoute } from "./routes.ts";
import { forgetTickers, holdIfTicking, noteActionBegins, releaseTicks } from "./tickers.ts";

/** What the page did within one painted frame. The engine takes pulses until the page is at rest. */
export interface Pulse {
  /** The page is still changing. */
  busy: boolean;
  changed: boolean;
  /** The action has brought up a spinner, a word such as "Loading", or an address without its view. */
  waiting: boolean;
  /** How many added subtrees are worth asking CDP about. */
  addedScopes: number;
}

const OBSERVED = { subtree: true, childList: true, attributeOldValue: true, characterData: true };
const MAX_TRACKED_NODES = 20_000;
const MAX_ADDED_SCOPES = 6;
const MAX_PORTALS = 100;
const MAX_SEARCHED_CHANGES = 30;
/** A page that no agent comes back to is left alone after this long. What was seen until then is kept. */
const LATE_WATCH_MS = 120_000;

let mutations = new Mutations();
/** `late` is the time from one reply to the next action. */
let phase: "off" | "action" | "late" = "off";
/** Ends all listening. Undefined while nothing is observed. */
let listening: AbortController | undefined;
let heardFrom = new WeakSet<Node>();
let expiry: number | undefined;
let frame: Promise<void> | undefined;
/** The wait that an input event began, once the browser has come round to drawing for it. */
let drawnFrame: Promise<void> | undefined;
let recentTargets = new Set<Node>();
let animatedBefore = new Set<Element>();
let wasAnimating = false;
/** Nodes that kept changing to the end of an earlier wait, such as a clock. Nobody waits for them again. */
const restless = new WeakSet<Node>();
/** Signs of waiting that outlasted an action. While one stands, a redraw of it is not waited out again. */
let lastingSigns: Element[] = [];
let wasWaitingBefore = false;
const observer = new MutationObserver(note);

function note(records: MutationRecord[]): void {
  for (const record of records) {
    const { target, addedNodes, removedNodes } = record;
    if (isOverlay(target) || isOverlay(addedNodes[0] ?? removedNodes[0] ?? target)) continue;
    const ticker = holdIfTicking(record, isInAction());
    if (ticker !== "told") glimpseSoon(record);
    if (ticker) continue;
    if (isInAction() && !restless.has(target)) recentTargets.add(target);
    mutations.overflowed ||= mutations.size > MAX_TRACKED_NODES;
    if (!mutations.overflowed) mutations.note(record);
    else break;
  }
  // No more can be noted, and nobody waits for the page to rest.
  if (mutations.overflowed && !isInAction()) stopListening();
}

function observe(scope: Document | ShadowRoot, signal: AbortSignal): void {
  const options = { capture: true, signal };
  observer.observe(scope, OBSERVED);
  scope.addEventListener("invalid", ({ target }) => isInAction() && mutations.invalid.add(target as Element), options);
  // A popover opens and closes with no mutation.
  scope.addEventListener(
    "toggle",
    ({ target }) => isOverlay(target as Node) || mutations.touched.add(target as Node),
    options,
  );
  listenForLooks(scope, options);
}

function stopListening(): void {
  observer.disconnect();
  listening?.abort();
  listening = undefined;
}

function listen(): void {
  const scopes = knownScopes();
  // `document.open` drops all listeners, and brings a new root element.
  const nodes = [document.documentElement, ...scopes];
  if (listening && nodes.every((node) => node && heardFrom.has(node))) return;
  stopListening();
  listening = new AbortController();
  heardFrom = new WeakSet(nodes.filter(Boolean));
  for (const scope of scopes) observe(scope, listening.signal);
  announceDownloads(listening.signal);
}

function enterPhase(next: "action" | "late"): void {
  note(observer.takeRecords());
  listen();
  phase = next;
  frame = undefined;
  recentTargets = new Set();
  wasAnimating = false;
  clearTimeout(expiry);
  if (next === "late") expiry = window.setTimeout(stopListening, LATE_WATCH_MS);
}

export function watchNewRoots(): void {
  onRoot((root) => listening && observe(root, listening.signal));
}

export function isWatching(): boolean {
  return phase !== "off";
}

export function isInAction(): boolean {
  return phase === "action";
}

/** What the page has done since the last reply stays noted, and is told with what the action does. */
export function watchAction(): void {
  enterPhase("action");
  noteActionBegins();
  noteRoute();
  wasWaitingBefore = lastingSigns.some(waitingSignIn);
  animatedBefore = new Set(animatedElements(true));
  // Dialogs and menus wait hidden at the end of the body, which a read of a long page never reached.
  let portal = document.body?.lastElementChild;
  for (let count = 0; portal && count < MAX_PORTALS; count++, portal = portal.previousElementSibling) {
    if (portal.localName !== "script" && !isRendered(portal)) hiddenElements.add(portal);
  }
}

/** Watches for the next reply. `gaveUp`: the page was still busy when an action's wait ended. */
export function watchLate(gaveUp = false): void {
  note(observer.takeRecords());
  if (gaveUp) for (const node of recentTargets) restless.add(node);
  if (isInAction()) lastingSigns = [...new Set([...lastingSigns.filter(waitingSignIn), ...waitingSigns()])];
  enterPhase("late");
}

/** Gives what has been noted, and watches on. `ticked`: changes of a ticker are left out. */
export function takeMutations(gaveUp: boolean, actedOn?: Element[]): { mutations: Mutations; ticked: boolean } {
  watchLate(gaveUp);
  const taken = mutations;
  mutations = new Mutations();
  return { mutations: taken, ticked: releaseTicks(taken, actedOn) };
}

/** Keeps nothing of what was seen. */
export function stopWatching(): void {
  stopListening();
  clearTimeout(expiry);
  phase = "off";
  mutations = new Mutations();
  forgetTickers();
  forgetGlimpses();
  forgetLooks();
  forgetCanvases();
}

/** The added elements, or their common parent where they are many. */
export function addedScopes(): Element[] {
  const added = [...mutations.added].filter((node): node is Element => isElement(node) && node.isConnected);
  if (added.length <= MAX_ADDED_SCOPES) return added;
  const parents = [...new Set(added.map((element) => element.parentElement ?? element))];
  return parents.length <= MAX_ADDED_SCOPES ? parents : [document.documentElement];
}

function waitingSigns(): Element[] {
  const touched = [...mutations.touched]
    .slice(-MAX_SEARCHED_CHANGES)
    .filter((node) => !isElement(node) || isSmall(node));
  const changed = [...[...mutations.added].slice(-MAX_SEARCHED_CHANGES), ...touched].filter((node) => node.isConnected);
  return changed.flatMap((node) => waitingSignIn(node) ?? []);
}

/** The page has put it in since the last reply, so the next diff has yet to compare it with what went. */
export function isFresh(node: Node): boolean {
  note(observer.takeRecords());
  return mutations.added.size > 0 && closest(node, (each) => mutations.added.has(each)) !== undefined;
}

export function hasMutated(): boolean {
  return mutations.size > 0;
}

function forgetRecent(): void {
  note(observer.takeRecords());
  recentTargets = new Set();
}

/** Begins the next pulse's wait now, so that the engine's round trip passes within the same frame. */
export function startPulse(): void {
  drawOverlay();
  if (frame) return;
  forgetRecent();
  frame = nextFrame();
}

/**
 * Starts the pulse from inside an input event, since the browser often paints before it answers the engine.
 * What the page's listeners change during the event does not count as the page being busy.
 */
export function startPulseAfterEvent(): void {
  if (!isInAction()) return;
  const heard = new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve);
  });
  void heard.then(forgetRecent);
  const begun = nextFrame();
  frame = begun;
  requestAnimationFrame(() => {
    drawOverlay();
    drawnFrame = begun;
  });
}

/** The next pulse has only the timers of its frame left to wait for. */
export function isPulseDue(): boolean {
  return frame !== undefined && frame === drawnFrame;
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
  // An empty element in motion is a ripple or a progress bar, which changes no line, or the shade before a dialog.
  const animating = animatedElements(true).some(
    (element) =>
      !animatedBefore.has(element) &&
      !isOverlay(element) &&
      (element.firstChild || fillsViewport(element)) &&
      !element.matches("a,button,label,svg,svg *"),
  );
  // An animation counts as finished a frame before the page hears of its end, which is often the cue for what follows.
  const busy = recentTargets.size > 0 || animating || wasAnimating;
  wasAnimating = animating;
  return {
    busy,
    changed: mutations.mayShow,
    waiting: (!wasWaitingBefore && waitingSigns().length > 0) || awaitsView(mutations),
    addedScopes: addedScopes().length,
  };
}
