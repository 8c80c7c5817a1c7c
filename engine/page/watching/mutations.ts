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
  /** Changes that were held back for long have lost some of their nodes. */
  isPartial = false;
  private readonly takenFromEnd = new Set<Node>();

  get size(): number {
    return this.added.size + this.removed.size + this.touched.size + this.invalid.size;
  }

  /** False while only the head has changed, as when a view's code is fetched before it is drawn. */
  get mayShow(): boolean {
    for (const nodes of [this.added, this.removed, this.touched, this.invalid])
      for (const node of nodes.values()) if (!document.head?.contains(node)) return true;
    return false;
  }

  note({ type, target, addedNodes, removedNodes, attributeName, oldValue, nextSibling }: MutationRecord): void {
    if (type !== "childList") this.touched.add(target);
    for (const node of removedNodes) if (!this.added.delete(node)) this.removed.set(node, target);
    if (removedNodes.length === 1 && !nextSibling && this.removed.has(removedNodes[0] as Node))
      this.takenFromEnd.add(removedNodes[0] as Node);
    for (const node of addedNodes) this.added.add(node);
    if (attributeName === null) return;
    const former = this.formerAttributes.get(target as Element) ?? new Map<string, string | null>();
    if (!former.has(attributeName)) former.set(attributeName, oldValue);
    this.formerAttributes.set(target as Element, former);
  }

  /** The nodes that have left, each with its parent that has not, in the order in which they stood. */
  departures(): Map<Node, Node> {
    const left = [...this.removed].filter(([node, parent]) => !node.isConnected && parent.isConnected);
    const { last = [], others = [] } = Object.groupBy(left, ([node]) =>
      this.takenFromEnd.has(node) ? "last" : "others",
    );
    return new Map([...others, ...last.reverse()]);
  }

  /** Takes over the nodes of changes that were held back. */
  absorb({ added, removed, touched, isPartial }: Mutations): void {
    this.isPartial ||= isPartial;
    for (const node of added) this.added.add(node);
    for (const [node, parent] of removed) this.removed.set(node, parent);
    for (const node of touched) this.touched.add(node);
  }
}
