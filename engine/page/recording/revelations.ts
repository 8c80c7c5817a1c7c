import { allElements, closest, contains, parentOf } from "../dom/tree.ts";
import { isVisible } from "../dom/visibility.ts";

/** What the person did to an element, after which others came into view. */
export interface Opener {
  element: Element;
  how: "press" | "hover";
  atMs: number;
  /** What a list that it opens is called, and what it showed itself, both from before it opened anything. */
  names?: { own: string; label: string };
}

/** What comes later than this came by itself. */
const OPENS_WITHIN_MS = 1_000;
/** For this long after a press, the pointer is only on its way to what that opens. */
const PRESS_LEAD_MS = 400;
/** On a page with more elements, looking may take only a share of the time. */
const MAX_UNTHROTTLED = 3_000;
const MAX_TIME_SHARE = 0.2;

/** Knows for each part of the page what brought it into view. */
export class Revelations {
  private shown: WeakSet<Element> | undefined;
  private readonly openers = new WeakMap<Element, Opener | undefined>();
  private latest: Opener | undefined;
  private hovered: Element | undefined;
  private nextLookMs = 0;
  private awaitsPress = false;

  press(element: Element, names: Opener["names"]): void {
    this.latest = { element, how: "press", atMs: performance.now(), names };
    this.awaitsPress = true;
  }

  /** What comes now follows from a key, and not from where the pointer rests. */
  forget(): void {
    this.latest = undefined;
  }

  hover(element: Element): void {
    if (element === this.hovered) return;
    this.hovered = element;
    const earlier = this.recent();
    const atMs = performance.now();
    const isOnItsWay = this.awaitsPress && earlier?.how === "press" && atMs - earlier.atMs < PRESS_LEAD_MS;
    const opener: Opener = { element, how: "hover", atMs };
    if (!isOnItsWay) this.latest = opener;
    const openerOf = (root: Element): Opener | undefined => {
      // Nothing has opened what it stands in.
      if (contains(root, element)) return earlier;
      const isBeside = parentOf(root) !== document.body && contains(parentOf(root) ?? root, element);
      return isBeside && earlier?.element !== element ? opener : this.recent();
    };
    if (atMs >= this.nextLookMs) this.look(openerOf);
  }

  look(openerOf: (root: Element) => Opener | undefined = () => this.recent()): void {
    const startMs = performance.now();
    const { shown } = this;
    this.shown = new WeakSet();
    const elements = allElements();
    for (const element of elements) {
      if (!isVisible(element)) continue;
      this.shown.add(element);
      if (!shown || shown.has(element)) continue;
      const parent = closest(parentOf(element), (each) => this.shown?.has(each) === true);
      if (parent && !shown.has(parent)) this.openers.delete(element);
      else {
        this.openers.set(element, openerOf(element));
        this.awaitsPress = false;
      }
    }
    const tookMs = performance.now() - startMs;
    this.nextLookMs = elements.length > MAX_UNTHROTTLED ? startMs + tookMs / MAX_TIME_SHARE : 0;
  }

  /** The part that came into view with this element in it, and what brought it. */
  originOf(element: Element): { root: Element; opener: Opener } | undefined {
    const root = closest(element, (each) => this.openers.get(each) !== undefined);
    const opener = root && this.openers.get(root);
    return root && opener && !contains(root, opener.element) ? { root, opener } : undefined;
  }

  private recent(): Opener | undefined {
    return this.latest && performance.now() - this.latest.atMs < OPENS_WITHIN_MS ? this.latest : undefined;
  }
}
