import { advise } from "@hermes-tabs/shared-protocol/advice";
import { REF_MARK } from "../../common/bridge.ts";
import { Refusal } from "./refusal.ts";

const idsByElement = new WeakMap<Element, number>();
const elementsById = new Map<number, WeakRef<Element>>();
const collected = new FinalizationRegistry<number>((id) => elementsById.delete(id));
let nextId = 0;

/** Ids count from 0 in each document. The engine maps them to refs, which are unique everywhere. */
export function idOf(element: Element): number {
  let id = idsByElement.get(element);
  if (id === undefined) {
    id = nextId++;
    idsByElement.set(element, id);
    elementsById.set(id, new WeakRef(element));
    collected.register(element, id);
  }
  return id;
}

export function idCount(): number {
  return nextId;
}

export function refOf(element: Element): string {
  return `${REF_MARK}${idOf(element)}`;
}

export function liveElement(id: number): Element | undefined {
  const element = elementsById.get(id)?.deref();
  return element?.isConnected && element.ownerDocument === document ? element : undefined;
}

export function elementOf(id: number): Element {
  const element = liveElement(id);
  if (element) return element;
  throw new Refusal("stale_ref", {
    cause: `${REF_MARK}${id} is no longer on the page.`,
    next: advise`Use ${["find", "read_page"]} to get a fresh ref.`,
  });
}
