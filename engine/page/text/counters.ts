import { perRun } from "../dom/per-run.ts";
import { childrenOf, isElement } from "../dom/tree.ts";

// No API tells a CSS counter's value, so this counts as the browser does: through the page, in order.

export type Pseudo = "::marker" | "::before" | "::after";

/** A counter, and the one of the same name that it is nested in. It never changes, so it can be kept as it stood. */
interface Counter {
  value: number;
  /** The element with whose end it goes out of scope. */
  scope: Element | undefined;
  outer: Counter | undefined;
}

type Counters = ReadonlyMap<string, Counter>;

function changesIn(list: string): [name: string, value: number][] {
  if (list === "none") return [];
  return [...list.matchAll(/(\S+) (-?\d+)/g)].map(([, name = "", value]) => [name, Number(value)]);
}

/** Goes through the page only as far as it is asked to. */
class Count {
  private current = new Map<string, Counter>();
  private readonly noted = new Map<Element, Partial<Record<Pseudo, Counters>>>();
  private readonly pending: { element: Element; parent?: Element; isEnd?: boolean }[];

  constructor(root: Element) {
    this.pending = [{ element: root }];
  }

  at(element: Element, pseudo: Pseudo): Counters | undefined {
    while (!this.noted.get(element)?.[pseudo] && this.pending.length > 0) this.step();
    return this.noted.get(element)?.[pseudo];
  }

  private step(): void {
    const next = this.pending.pop();
    if (!next) return;
    const { element, parent, isEnd } = next;
    if (isEnd) {
      this.visitPseudo(element, "::after");
      this.leave(element);
      return;
    }
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    this.apply(style, parent, element);
    if (style.display.includes("list-item")) this.visitPseudo(element, "::marker");
    this.visitPseudo(element, "::before");
    this.pending.push({ element, isEnd: true });
    for (const child of childrenOf(element).reverse())
      if (isElement(child)) this.pending.push({ element: child, parent: element });
  }

  private visitPseudo(element: Element, pseudo: Pseudo): void {
    const style = getComputedStyle(element, pseudo);
    if (style.content === "none" || style.display === "none") return;
    this.apply(style, element, element);
    if (style.content.includes("counter"))
      this.noted.set(element, { ...this.noted.get(element), [pseudo]: new Map(this.current) });
  }

  private apply(style: CSSStyleDeclaration, parent: Element | undefined, element: Element): void {
    for (const [name, value] of changesIn(style.counterReset)) {
      const old = this.current.get(name);
      const outer = old && old.scope === parent ? old.outer : old;
      // A counter lasts through the siblings that follow, unless they have one of that name from further out.
      this.current.set(name, { value, scope: outer ? element : parent, outer });
    }
    const change = (name: string, update: (value: number) => number): void => {
      const old = this.current.get(name) ?? { value: 0, scope: parent, outer: undefined };
      this.current.set(name, { ...old, value: update(old.value) });
    };
    for (const [name, step] of changesIn(style.counterIncrement)) change(name, (value) => value + step);
    for (const [name, value] of changesIn(style.counterSet)) change(name, () => value);
  }

  private leave(element: Element): void {
    for (const [name, innermost] of this.current) {
      let counter: Counter | undefined = innermost;
      while (counter?.scope === element) counter = counter.outer;
      if (counter) this.current.set(name, counter);
      else this.current.delete(name);
    }
  }
}

const countOf = perRun((root: Element) => new Count(root));

/** The values of the nested counters of this name, the outermost first. */
export function counterValues(element: Element, pseudo: Pseudo, name: string): number[] {
  const values: number[] = [];
  const counters = countOf(document.documentElement).at(element, pseudo);
  for (let counter = counters?.get(name); counter; counter = counter.outer) values.unshift(counter.value);
  return values.length > 0 ? values : [0];
}
