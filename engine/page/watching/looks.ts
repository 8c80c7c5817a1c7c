import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { closest, isElement, parentOf } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { mention } from "../outline/describe.ts";
import type { Redrawn } from "./canvases.ts";
import type { Mutations } from "./mutations.ts";

/** Lines for the changes that a person sees and an outline does not. */
export interface Looks {
  /** Always worth telling. */
  plain: string[];
  /** These come with most changes, so they are told only where there is no other. */
  faint: string[];
}

const MAX_NAMED = 3;
const MAX_NOTED = 50;
const MAX_EXAMINED = 200;
const STYLE_SHEETS = "style,link[rel=stylesheet]";
const UNDRAWN = "script,template,meta,link,title,noscript,input[type=hidden]";
const HIDING_ATTRIBUTES = ["class", "style", "hidden"];

const startedOrPaused = new Set<HTMLMediaElement>();
const adjusted = new Set<Element>();
const scrolled = new Set<Element>();
/** Where the engine's own scrolling left each scroller. */
let offsets = new WeakMap<Element, string>();
let selectionChanged = false;

function offsetOf({ scrollLeft, scrollTop }: Element): string {
  return `${scrollLeft} ${scrollTop}`;
}

function noteIn<Each extends Element>(elements: Set<Each>): (event: Event) => void {
  return ({ target }) => {
    const element = target === document ? document.scrollingElement : target;
    if (element) elements.add(element as Each);
    keepNewest(elements, MAX_NOTED);
  };
}

function noteSelection(): void {
  selectionChanged = true;
}

export function listenForLooks(scope: Document | ShadowRoot, options: AddEventListenerOptions): void {
  for (const type of ["play", "pause"]) scope.addEventListener(type, noteIn(startedOrPaused), options);
  for (const type of ["seeking", "volumechange", "ratechange", "fullscreenchange"])
    scope.addEventListener(type, noteIn(adjusted), options);
  scope.addEventListener("scroll", noteIn(scrolled), options);
  scope.addEventListener("selectionchange", noteSelection, options);
}

/** Input is about to come. What was scrolled to bring its target into view is not the page's doing. */
export function noteScrollPositions(target: Element = document.documentElement): void {
  scrolled.clear();
  closest(target, (element) => !offsets.set(element, offsetOf(element)));
}

export function forgetLooks(): void {
  for (const elements of [startedOrPaused, adjusted, scrolled]) elements.clear();
  offsets = new WeakMap();
  selectionChanged = false;
}

function nameOf(element: Element): string {
  return element === document.documentElement || element === document.body ? "the page" : mention(element);
}

function listed(what: string, elements: Element[]): string[] {
  const unique = [...new Set(elements)];
  const names = new Set(unique.slice(0, MAX_NAMED).map(nameOf));
  return unique.length > 0 ? [`${what}: ${[...names].join(", ")}${unique.length > MAX_NAMED ? " and more" : ""}`] : [];
}

/** The element in which a change of this node would show. */
function placeOf(node: Node, parent: Node | undefined): Element | undefined {
  const element = isElement(node) ? node : parent;
  if (!isElement(element)) return undefined;
  if (element.matches(STYLE_SHEETS)) return document.documentElement;
  if (element !== node || element.matches(UNDRAWN)) return undefined;
  if (node.isConnected) return isRendered(element) ? element : undefined;
  return isElement(parent) && isRendered(parent) ? parent : undefined;
}

/** Where a node that was drawn afresh differs from the one before it. A canvas may differ in any case. */
function differences(was: Node, now: Node): Node[] {
  if (!isElement(was) || !isElement(now)) return was.isEqualNode(now) ? [] : [now];
  const attributesOf = (element: Element): string =>
    [...element.attributes].map(({ name, value }) => name + value).join();
  const isAlike = was.localName === now.localName && was.childNodes.length === now.childNodes.length;
  if (!isAlike || now.localName === "canvas" || attributesOf(was) !== attributesOf(now)) return [now];
  return [...now.childNodes].flatMap((child, index) => differences(was.childNodes[index] as Node, child));
}

/** The elements in which nodes came and went. */
function rebuilt(mutations: Mutations): (Element | undefined)[] {
  const [added, removed] = [[...mutations.added], [...mutations.removed]];
  const isRedraw =
    added.length === removed.length &&
    removed.every(([node, parent], index) => !node.isConnected && added[index]?.parentNode === parent);
  const drawn = isRedraw ? removed.flatMap(([node], index) => differences(node, added[index] as Node)) : added;
  return [
    ...drawn.slice(0, MAX_EXAMINED).map((node) => placeOf(node, parentOf(node))),
    ...(isRedraw ? [] : removed).slice(0, MAX_EXAMINED).map(([node, parent]) => placeOf(node, parent)),
  ];
}

function restyled(mutations: Mutations): Element[] {
  const { formerAttributes } = mutations;
  const byAttribute = [...formerAttributes].slice(0, MAX_EXAMINED).map(([element, former]) => {
    const names = [...former.keys()].filter((name) => element.getAttribute(name) !== former.get(name));
    if (names.length === 0 || !element.isConnected) return undefined;
    const mayHaveHidden = names.some((name) => HIDING_ATTRIBUTES.includes(name));
    return placeOf(element, undefined) ?? (mayHaveHidden ? closest(element, isRendered) : undefined);
  });
  return [...byAttribute, ...rebuilt(mutations)].flatMap((element) => element ?? []);
}

function faintLines(mutations: Mutations, canvases: (how: Redrawn["how"]) => Element[]): string[] {
  const moved = [...scrolled].filter((element) => element.isConnected && offsets.get(element) !== offsetOf(element));
  const lines = [
    ...listed("looks different", [...restyled(mutations), ...[...adjusted].filter(isRendered)]),
    ...listed("scrolled", moved),
    ...listed("keeps being redrawn", canvases("animated")),
    ...(selectionChanged && getSelection()?.type === "Range" ? ["text is selected"] : []),
  ];
  return lines.length > 0 ? lines : listed("may have been redrawn", canvases("unreadable"));
}

/** Ends the noting. The faint lines cost more, so they are made only `withFaint`. */
export function takeLooks(mutations: Mutations, redrawn: Redrawn[], withFaint: boolean): Looks {
  const canvases = (how: Redrawn["how"]): Element[] => redrawn.flatMap((each) => (each.how === how ? each.canvas : []));
  const media = [...startedOrPaused].filter((element) => element.isConnected);
  const plain = [
    ...listed("redrawn", canvases("once")),
    ...listed(
      "playing",
      media.filter(({ paused }) => !paused),
    ),
    ...listed(
      "paused",
      media.filter(({ paused }) => paused),
    ),
  ];
  const faint = withFaint ? faintLines(mutations, canvases) : [];
  forgetLooks();
  return { plain, faint };
}
