import { countsOf } from "../../common/counts.ts";
import { ITEMS } from "../dom/records.ts";
import { childrenOf, closest, isElement, parentOf } from "../dom/tree.ts";
import { CELLS, ROWS } from "../outline/cells.ts";
import type { Line } from "../outline/line.ts";

export const LETTER = /\p{L}/u;
const MAX_RECORD_LINES = 40;
const MAX_NODES = 40_000;

export function wordingOf({ role, name, states }: Line): string {
  return `${role}\n${name}\n${states}`;
}

export function kindOf(element: Element): string {
  return `${element.localName}.${element.classList[0] ?? ""}`;
}

/** Gives each answer once. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => (answers.has(key) ? answers : answers.set(key, compute(key))).get(key) as Value;
}

/** The lines at or below these nodes, in the document's order. It works on nodes that have left the page too. */
export function linesBelow(roots: Node[], lineOf: (node: Node) => Line | undefined, below = childrenOf): Line[] {
  const lines = new Set<Line>();
  const pending = roots.toReversed();
  for (let count = 0; count < MAX_NODES && pending.length > 0; count++) {
    const node = pending.pop() as Node;
    const line = lineOf(node);
    if (line) lines.add(line);
    if (isElement(node)) for (const child of below(node).reverse()) pending.push(child);
  }
  return [...lines];
}

/** Without a class, only their children show whether two elements are built alike. */
function buildOf(element: Element): string {
  if (element.classList.length > 0) return kindOf(element);
  return [element, ...element.children].map(({ localName }) => localName).join();
}

function controlsAmong(lines: Line[]): string[] {
  return lines.flatMap(({ target, role, name }) => (target ? `${role} ${name}` : []));
}

/** What a page took out of its DOM, or what it put in: one of the two versions that a redraw is judged by. */
export class Version {
  readonly lines: Line[];
  private readonly linesByElement = new Map<Element, Line[]>();
  private readonly rootsByParent: Map<Node | undefined, Node[]>;

  /** `roots` has the parent of each node that left or came, and `others` the roots of the other version. */
  constructor(
    lines: Line[],
    private readonly roots: Map<Node, Node>,
    private readonly others: Map<Node, Node>,
  ) {
    const byNode = new Map(lines.map((line) => [line.node, line]));
    this.lines = linesBelow([...roots.keys()], (node) => byNode.get(node));
    this.rootsByParent = Map.groupBy(roots.keys(), (root) => roots.get(root));
    for (const line of this.lines)
      for (const element of this.elementsAround(line)) {
        const held = this.linesByElement.get(element) ?? [];
        this.linesByElement.set(element, held);
        held.push(line);
      }
  }

  /** From the line outwards, as far as this version reaches. */
  readonly elementsAround = remembered(({ node }: Line): Element[] => {
    const elements: Element[] = [];
    for (let each: Node | undefined = node; each; each = this.roots.has(each) ? undefined : parentOf(each))
      if (isElement(each)) elements.push(each);
    return elements;
  });

  /** The node that stayed on the page, and whose content was replaced. */
  anchorOf(line: Line): Node | undefined {
    return this.roots.get(this.elementsAround(line).at(-1) ?? line.node);
  }

  /** The nearest element around the line that fits, in this version or in the page around it. */
  closest(line: Line, fits: (element: Element) => boolean): Element | undefined {
    const anchor = this.anchorOf(line);
    return this.elementsAround(line).find(fits) ?? closest(anchor ?? line.node, fits);
  }

  linesIn(element: Element): Line[] {
    return this.linesByElement.get(element) ?? [];
  }

  /** The element and its siblings of the same tag. At a root, those that stayed come last. */
  siblingsOf(element: Element): Element[] {
    const parent = this.roots.get(element) ?? parentOf(element);
    return (parent && this.childrenByTag(parent).get(element.localName)) ?? [element];
  }

  /** It is one of several that are built alike, as a row or a card is. */
  isItem(element: Element): boolean {
    if (element.matches(ITEMS)) return true;
    return !element.matches(CELLS) && (this.builds(this.siblingsOf(element)).get(buildOf(element)) ?? 0) > 1;
  }

  /** The row or card that the line is part of. In doubt it is the larger element, which has more to tell it by. */
  readonly recordOf = remembered((line: Line): Element | undefined => {
    const records = this.elementsAround(line).filter(this.isRecord);
    return records.find((each) => each.matches(ITEMS) || this.sharesControl(each)) ?? records.at(-1);
  });

  private readonly childrenByTag = remembered((parent: Node): Map<string, Element[]> => {
    const children = isElement(parent) ? childrenOf(parent) : [...parent.childNodes];
    const stayed = children.filter((child) => !this.roots.has(child) && !this.others.has(child));
    const all = [...(this.rootsByParent.get(parent) ?? []), ...stayed];
    return Map.groupBy(all.filter(isElement), ({ localName }) => localName);
  });

  private readonly builds = remembered((siblings: Element[]) => countsOf(siblings.map(buildOf)));

  private readonly controls = remembered((siblings: Element[]) =>
    countsOf(siblings.flatMap((each) => [...new Set(controlsAmong(this.linesIn(each)))])),
  );

  private readonly sharesControl = remembered((element: Element): boolean => {
    const counts = this.controls(this.siblingsOf(element));
    return controlsAmong(this.linesIn(element)).some((control) => (counts.get(control) ?? 0) > 1);
  });

  private readonly isRecord = remembered((element: Element): boolean => {
    const lines = this.linesIn(element);
    const [first] = lines;
    if (!first || lines.length > MAX_RECORD_LINES || lines.every(({ role }) => role === "button")) return false;
    // A whole row can be one line that takes a click. So can an entry of a toolbar, but that has few words.
    const isWhole = lines.length > 1 || element.matches(ROWS) || (!!first.target && first.name.split(" ").length > 3);
    return isWhole && (element.matches(ITEMS) || (lines.some(({ target }) => target) && this.isItem(element)));
  });
}
