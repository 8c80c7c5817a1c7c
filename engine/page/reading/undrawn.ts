import { refOf } from "../dom/ids.ts";
import { childrenOf, hasFewerElementsThan, isElement } from "../dom/tree.ts";
import { scrollState } from "../elements/states.ts";

/** A list that draws only what is in view is small, however long it scrolls. */
const MAX_VIRTUAL_ELEMENTS = 5_000;
const MIN_SPACER_PX = 300;
const FILLS_ITS_BOX = "img,svg,canvas,video,iframe,embed,object,input,textarea,select";

function contentBoxes(scroller: Element): DOMRect[] {
  const boxes: DOMRect[] = [];
  const range = new Range();
  const waiting = [...childrenOf(scroller)];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node instanceof Text && /\S/.test(node.data)) {
      range.selectNode(node);
      boxes.push(range.getBoundingClientRect());
    } else if (isElement(node) && node.matches(FILLS_ITS_BOX)) boxes.push(node.getBoundingClientRect());
    else if (isElement(node)) for (const child of childrenOf(node)) waiting.push(child);
  }
  return boxes.filter(({ height }) => height > 0);
}

/**
 * The empty stretches, taller than the scroller itself, that hold the place of rows which are not drawn. They are
 * measured from `origin`, which is where the scroller's content begins in the viewport.
 */
export function blankStretches(scroller: Element, origin: number): { top: number; bottom: number }[] {
  if (!hasFewerElementsThan(scroller, MAX_VIRTUAL_ELEMENTS)) return [];
  const least = Math.max(scroller.clientHeight, MIN_SPACER_PX);
  const boxes = contentBoxes(scroller).sort((a, b) => a.top - b.top);
  const stretches: { top: number; bottom: number }[] = [];
  let reached = 0;
  for (const { top, bottom } of boxes) {
    if (top - origin - reached > least) stretches.push({ top: reached, bottom: top - origin });
    reached = Math.max(reached, bottom - origin);
  }
  const { scrollHeight } = scroller;
  return boxes.length > 0 && scrollHeight - reached > least
    ? [...stretches, { top: reached, bottom: scrollHeight }]
    : stretches;
}

function hasSpacer(scroller: Element): boolean {
  return blankStretches(scroller, scroller.getBoundingClientRect().top - scroller.scrollTop).length > 0;
}

function rowCountNote(table: Element): string | undefined {
  const stated = Number(table.ariaRowCount);
  if (!stated) return undefined;
  // A grid with pinned columns draws each row in several pieces.
  const rows = [...table.querySelectorAll("tr,[role=row]")];
  const drawn = new Set(rows.map((row) => row.ariaRowIndex ?? row)).size;
  if (drawn === 0 || (stated > 0 && drawn >= stated)) return undefined;
  return `(${drawn} of ${stated > 0 ? stated : "an unknown number of"} rows are drawn; scroll or page for the rest)`;
}

/** Says so if the element has more rows than the page has drawn. */
export function undrawnNote(element: Element, style: CSSStyleDeclaration, clips: boolean): string | undefined {
  const isVirtual = (): boolean =>
    clips && element !== document.body && scrollState(element, style).startsWith(" scroll=") && hasSpacer(element);
  return (
    rowCountNote(element) ??
    (isVirtual() ? `(only the rows near the view are drawn; scroll [${refOf(element)}] for more)` : undefined)
  );
}
