import { allElements, closest, contains, parentOf } from "../dom/tree.ts";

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
/** Looking may take this share of the time, however large the page is. */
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
    if (!isOnItsWay) this.latest = { element, how: "hover", atMs };
    // Nothing has opened what it stands in.
    if (atMs >= this.nextLookMs) this.look((root) => (contains(root, element) ? earlier : this.recent()));
  }

  look(openerOf: (root: Element) => Opener | undefined = () => this.recent()): void {
    const startMs = performance.now();
    const { shown } = this;
    this.shown = new WeakSet();
    for (const element of allElements()) {
      if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      this.shown.add(element);
      if (!shown || shown.has(element)) continue;
      const parent = closest(parentOf(element), (each) => this.shown?.has(each) === true);
      if (parent && !shown.has(parent)) this.openers.delete(element);
      else {
        this.openers.set(element, openerOf(element));
        this.awaitsPress = false;
      }
    }
    this.nextLookMs = startMs + (performance.now() - startMs) / MAX_TIME_SHARE;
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
