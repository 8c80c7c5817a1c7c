/** What the page did to its DOM since the last reply. */
export class Mutations {
  readonly added = new Set<Node>();
  /** With the parent that each left. */
  readonly removed = new Map<Node, Node>();
  /** Text nodes and elements that changed in place. */
  readonly touched = new Set<Node>();
  /** What each changed attribute held at first. */
  readonly formerAttributes = new Map<Element, Map<string, string | null>>();
  /** Fields that failed validation. */
  readonly invalid = new Set<Element>();
  /** There was more than these sets hold. */
  overflowed = false;

  get size(): number {
    return this.added.size + this.removed.size + this.touched.size + this.invalid.size;
  }

  note({ type, target, addedNodes, removedNodes, attributeName, oldValue }: MutationRecord): void {
    if (type !== "childList") this.touched.add(target);
    for (const node of removedNodes) if (!this.added.delete(node)) this.removed.set(node, target);
    for (const node of addedNodes) this.added.add(node);
    if (attributeName === null) return;
    const former = this.formerAttributes.get(target as Element) ?? new Map<string, string | null>();
    if (!former.has(attributeName)) former.set(attributeName, oldValue);
    this.formerAttributes.set(target as Element, former);
  }

  /** Takes over the nodes of changes that were held back. */
  absorb({ added, removed, touched }: Mutations): void {
    for (const node of added) this.added.add(node);
    for (const [node, parent] of removed) this.removed.set(node, parent);
    for (const node of touched) this.touched.add(node);
  }
}
