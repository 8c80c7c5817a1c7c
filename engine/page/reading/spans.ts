import { isElement, parentOf } from "../dom/tree.ts";
import { wholeOf } from "../outline/cells.ts";
import { hintOf, type Line } from "../outline/line.ts";

/** A stretch of an outline, by the indexes of its lines. */
export interface Span {
  first: number;
  last: number;
}

export function elementOfLine({ node }: Line): Element | undefined {
  return isElement(node) ? node : parentOf(node);
}

export function holderOf(element: Element): Element | undefined {
  const parent = parentOf(element);
  return parent && wholeOf(parent);
}

/** Which lines lie in which element. A climb ends at the first ancestor already met, so the cost is linear. */
export function spansOf(lines: Line[]): Map<Element, Span> {
  const spans = new Map<Element, Span>();
  for (const [index, line] of lines.entries()) {
    for (let each = elementOfLine(line); each && !spans.has(each); each = holderOf(each))
      spans.set(each, { first: index, last: -1 });
  }
  for (let index = lines.length - 1; index >= 0; index--) {
    for (let each = elementOfLine(lines[index] as Line); each; each = holderOf(each)) {
      const span = spans.get(each);
      if (span?.last !== -1) break;
      span.last = index;
    }
  }
  return spans;
}

/** For each line, the span around it that holds no other line of the same role and name. */
export function twinFreeSpans(lines: Line[]): Span[] {
  const spans = lines.map((): Span => ({ first: 0, last: lines.length - 1 }));
  const latest = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const looks = `${line.role} ${line.name || hintOf(line)}`;
    const twin = latest.get(looks);
    latest.set(looks, index);
    if (twin === undefined) continue;
    (spans[twin] as Span).last = index - 1;
    (spans[index] as Span).first = twin + 1;
  }
  return spans;
}
