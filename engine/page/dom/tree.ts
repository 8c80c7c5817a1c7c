import { firstChildOf, nextSiblingOf, openRootOf, parentNodeOf } from "./members.ts";

/** Closed roots are out of any script's reach; the engine finds them over CDP and hands them in. */
const closedRoots = new WeakMap<Element, ShadowRoot>();
const rootListeners: ((root: ShadowRoot) => void)[] = [];
const knownRoots = new WeakSet<ShadowRoot>();
let rootList: WeakRef<ShadowRoot>[] = [];

export function isElement(node: Node | null | undefined): node is Element {
  return node?.nodeType === Node.ELEMENT_NODE;
}

/** The members that walking the page relies on. */
const WALKED_MEMBERS = `nodeType localName parentNode parentElement firstChild nextSibling firstElementChild shadowRoot
  assignedSlot children attributes textContent getAttribute hasAttribute matches closest contains`.split(/\s+/);

/** A form's fields hide its members of the same name, in every world. Such a form is passed over, but not its content. */
function isShadowed(node: Node): node is HTMLFormElement {
  return node instanceof HTMLFormElement && WALKED_MEMBERS.some((member) => Object.hasOwn(node, member));
}

export function noteRoot(root: ShadowRoot): void {
  if (knownRoots.has(root)) return;
  knownRoots.add(root);
  rootList.push(new WeakRef(root));
  if (root.mode === "closed") closedRoots.set(root.host, root);
  for (const listener of rootListeners) listener(root);
}

export function onRoot(listener: (root: ShadowRoot) => void): void {
  rootListeners.push(listener);
}

export function shadowOf(element: Element): ShadowRoot | undefined {
  const root = openRootOf(element) ?? closedRoots.get(element);
  if (root) noteRoot(root);
  return root;
}

/** The document and every shadow root in it that has been met so far. */
export function knownScopes(): (Document | ShadowRoot)[] {
  rootList = rootList.filter((root) => root.deref());
  return [document, ...rootList.flatMap((root) => root.deref() ?? []).filter((root) => root.isConnected)];
}

export function queryKnown(selector: string): Element[] {
  return knownScopes().flatMap((scope) => [...scope.querySelectorAll(selector)]);
}

/** Every element at or below `scope`, through shadow roots. */
export function allElements(scope: Document | ShadowRoot | Element = document): Element[] {
  const found: Element[] = [];
  const scopes = [scope];
  const add = (element: Element): void => {
    found.push(element);
    const root = shadowOf(element);
    if (root) scopes.push(root);
  };
  if (isElement(scope)) add(scope);
  for (const next of scopes) {
    const elements = document.createTreeWalker(next, NodeFilter.SHOW_ELEMENT);
    while (elements.nextNode()) add(elements.currentNode as Element);
  }
  return found;
}

function slotOf(node: Node, host: Element): HTMLSlotElement | undefined {
  const open = (node as Element | Text).assignedSlot;
  if (open) return open;
  const slots = closedRoots.get(host)?.querySelectorAll("slot") ?? [];
  return [...slots].find((slot) => slot.assignedNodes().includes(node));
}

/** The parent as the page is drawn: through slots and shadow roots. */
export function parentOf(node: Node): Element | undefined {
  let parent = parentNodeOf(node);
  while (parent && isShadowed(parent)) parent = parentNodeOf(parent);
  if (parent instanceof ShadowRoot) return parent.host;
  return isElement(parent) ? (slotOf(node, parent) ?? parent) : undefined;
}

export function closest(node: Node | undefined, matches: (element: Element) => boolean): Element | undefined {
  let element = node && (isElement(node) ? node : parentOf(node));
  while (element && !matches(element)) element = parentOf(element);
  return element;
}

export function contains(ancestor: Element, node: Node): boolean {
  return closest(node, (element) => element === ancestor) !== undefined;
}

/** The children as the page is drawn. A copy, so a paused walk survives changes. */
export function childrenOf(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  const children: Node[] = [];
  for (let child = firstChildOf(shadowOf(element) ?? element); child; child = nextSiblingOf(child)) {
    if (!isShadowed(child)) children.push(child);
    else if (getComputedStyle(child).display !== "none") children.push(...childrenOf(child));
  }
  return children;
}

/** Costs at most `limit` steps, however large the element is. */
export function hasFewerElementsThan(element: Element, limit: number): boolean {
  const pending: ParentNode[] = [element];
  let count = 0;
  for (const parent of pending) {
    const root = isElement(parent) && shadowOf(parent);
    if (root) pending.push(root);
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      if (++count >= limit) return false;
      pending.push(child);
    }
  }
  return true;
}

export function focusedElement(): Element | undefined {
  let focused = document.activeElement ?? undefined;
  while (focused) {
    const inner = shadowOf(focused)?.activeElement;
    if (!inner) break;
    focused = inner;
  }
  return focused;
}

export function elementAt(x: number, y: number): Element | undefined {
  let hit = document.elementFromPoint(x, y) ?? undefined;
  while (hit) {
    const root = shadowOf(hit);
    const inner = root?.elementFromPoint(x, y);
    if (!inner || inner.getRootNode() !== root) break;
    hit = inner;
  }
  return hit;
}

export function rangeOver(node: Node): Range {
  const range = new Range();
  range.selectNodeContents(node);
  return range;
}

export function collapseSpace(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
