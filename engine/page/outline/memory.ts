import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import type { Line } from "./line.ts";

// What earlier walks saw. A diff compares against this, so it never has to walk the page before an action.

const MAX_REMEMBERED = 1500;

/** The newest elements of some kind, held weakly. */
class Recent {
  private readonly entries = new WeakMap<Element, WeakRef<Element>>();
  private readonly order = new Set<WeakRef<Element>>();

  add(element: Element): void {
    const entry = this.entries.get(element) ?? new WeakRef(element);
    this.entries.set(element, entry);
    this.order.add(entry);
    keepNewest(this.order, MAX_REMEMBERED);
  }

  delete(element: Element): void {
    const entry = this.entries.get(element);
    if (entry) this.order.delete(entry);
  }

  connected(): Element[] {
    const found: Element[] = [];
    for (const entry of this.order) {
      const element = entry.deref();
      if (element?.isConnected) found.push(element);
      else this.order.delete(entry);
    }
    return found;
  }
}

export const seenLines = new WeakMap<Node, Line>();
/** A style rule can show or hide these with no mutation at all, as hover menus do. */
export const hiddenElements = new Recent();
export const revealedElements = new Recent();
/** A field's value changes with no mutation either. */
export const seenFields = new Recent();

export function noteHidden(element: Element): void {
  hiddenElements.add(element);
}

export function noteSeen(line: Line): void {
  if (!line.isHeader) seenLines.set(line.node, line);
  if (line.target?.matches("input,textarea,select")) seenFields.add(line.target);
}
