import { advise } from "@hermes-tabs/shared-protocol/advice";
import { REF_MARK } from "../../common/bridge.ts";
import { hasEnded, type Tenancy, tenancyOf } from "./records.ts";
import { Refusal } from "./refusal.ts";

/** The first is the one that is given out. An element has more where it took over those of another. */
const idsByElement = new WeakMap<Element, number[]>();
const elementsById = new Map<number, WeakRef<Element>>();
const collected = new FinalizationRegistry<number>((id) => elementsById.get(id)?.deref() ?? elementsById.delete(id));
const heirs = new WeakMap<Element, WeakRef<Element>>();
/** The record in whose row an element stood when it got its ids. */
const tenancies = new WeakMap<Element, Tenancy | undefined>();
let nextId = 0;

function bind(element: Element, ids: number[]): number[] {
  idsByElement.set(element, ids);
  tenancies.set(element, tenancyOf(element));
  for (const id of ids) {
    elementsById.set(id, new WeakRef(element));
    collected.register(element, id);
  }
  return ids;
}

/** Its row has gone on to show another record, for which its ids were not meant. */
export function isReused(element: Element): boolean {
  const tenancy = tenancies.get(element);
  return tenancy !== undefined && hasEnded(tenancy);
}

/** Ids count from 0 in each document. The engine maps them to refs, which are unique everywhere. */
export function idOf(element: Element): number {
  const [id] = idsByElement.get(element) ?? [];
  return id === undefined || isReused(element) ? (bind(element, [nextId++])[0] as number) : id;
}

export function hasId(element: Element): boolean {
  return idsByElement.has(element);
}

/** From now on the refs of an element that has left the page name the one that was drawn in its place. */
export function passIds(old: Element, heir: Element): void {
  const ids = idsByElement.get(old);
  if (!ids || isReused(old)) return;
  bind(heir, [...ids, ...(idsByElement.get(heir) ?? [])]);
  // Should the page bring it back, it is another element.
  idsByElement.delete(old);
  heirs.set(old, new WeakRef(heir));
}

/** The element that took over this one's refs, or else itself. */
export function heirOf(element: Element): Element {
  return heirs.get(element)?.deref() ?? element;
}

export function idCount(): number {
  return nextId;
}

export function refOf(element: Element): string {
  return `${REF_MARK}${idOf(element)}`;
}

export function liveElement(id: number): Element | undefined {
  const element = elementsById.get(id)?.deref();
  if (!element?.isConnected || element.ownerDocument !== document) return undefined;
  return idsByElement.get(element)?.includes(id) && !isReused(element) ? element : undefined;
}

export function elementOf(id: number): Element {
  const element = liveElement(id);
  if (element) return element;
  const isThere = elementsById.get(id)?.deref()?.isConnected;
  const why = isThere ? "was in a row that now shows something else" : "is no longer on the page";
  throw new Refusal("stale_ref", {
    cause: `${REF_MARK}${id} ${why}.`,
    next: advise`Use ${["find", "read_page"]} to get a fresh ref.`,
  });
}
