import { isOverlay } from "../dom/presence.ts";
import { ITEMS } from "../dom/records.ts";
import { childrenOf, closest, collapseSpace, isElement, parentOf } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { fallbackName, givenName } from "../elements/names.ts";
import { FIELD_ROLES, isEditor, roleOf } from "../elements/roles.ts";
import { isMasked } from "../elements/secrets.ts";

// The words in and around an element, as a person sees them. No field's value is ever among them.

const MAX_CHARS = 120;
const MAX_TEXTS = 200;
const MAX_PIECES = 6;
const SEPARATORS = /[\n\t/|·•()]| [–—-] /;
const HEADINGS = "h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]";
const GROUPS = "form,fieldset,section,dialog,nav,[role]";
const FIELDS = "input,select,textarea";

export function isField(element: Element): boolean {
  return element.matches(FIELDS) ? roleOf(element) !== "button" : FIELD_ROLES.has(roleOf(element));
}

function textsIn(node: Node, texts: string[] = []): string[] {
  if (texts.length >= MAX_TEXTS) return texts;
  if (!isElement(node)) {
    const text = node instanceof Text && collapseSpace(node.data).slice(0, MAX_CHARS);
    if (text) texts.push(text);
    return texts;
  }
  const isMute = node.matches(FIELDS) || isEditor(node) || isOverlay(node) || !isRendered(node);
  if (isMute || isMasked(getComputedStyle(node))) return texts;
  const alt = node.getAttribute("alt");
  if (alt) texts.push(alt.slice(0, MAX_CHARS));
  for (const child of childrenOf(node)) textsIn(child, texts);
  return texts;
}

export function textOf(node: Node): string {
  return textsIn(node).join(" ").slice(0, MAX_CHARS);
}

export function nameOf(element: Element): string {
  return (givenName(element) || (!isField(element) && textOf(element)) || fallbackName(element)).slice(0, MAX_CHARS);
}

/** An element's text in the pieces that a person reads as separate: lines, and what separators part. */
export function piecesOf(element: Element): string[] {
  const holdsFields = isField(element) || element.querySelector(`${FIELDS},[contenteditable]`);
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText sets lines apart.
  const lines = element instanceof HTMLElement && !holdsFields ? element.innerText : "";
  const pieces = (lines.trim() || nameOf(element)).slice(0, MAX_PIECES * MAX_CHARS).split(SEPARATORS);
  return pieces.map(collapseSpace).filter(Boolean).slice(0, MAX_PIECES);
}

/** Case, spacing and the marks of a required field make no difference. */
export function essenceOf(text = ""): string {
  return text.toLowerCase().replace(/[\s*:]/g, "") || text;
}

/** The nearest text before a field, unless another field stands in between. */
export function labelOf(field: Element): string {
  for (let inner: Element | undefined = field; inner && inner !== document.body; inner = parentOf(inner)) {
    for (let before = inner.previousSibling; before; before = before.previousSibling) {
      if (isElement(before) && (before.matches(FIELDS) || before.querySelector(FIELDS))) return "";
      const text = textOf(before);
      if (text) return text;
    }
  }
  return "";
}

/** A heading beside other controls is theirs. */
function headingIn(element: Element): Element | null {
  if (element.matches(HEADINGS)) return element;
  return element.querySelector(`${FIELDS},button,a`) ? null : element.querySelector(HEADINGS);
}

export function sectionOf(element: Element): string {
  for (let inner: Element | undefined = element; inner; inner = parentOf(inner)) {
    const group = inner !== element && inner.matches(GROUPS) && givenName(inner);
    if (group) return group.slice(0, MAX_CHARS);
    for (let before = inner.previousElementSibling; before; before = before.previousElementSibling) {
      const heading = headingIn(before);
      if (heading && isRendered(heading)) return textOf(heading);
    }
  }
  return "";
}

/** Its place in the page, but for which row or card it is in. */
function placeOf(element: Element): string {
  const tags: string[] = [];
  for (let above = parentOf(element); above; above = parentOf(above)) tags.push(above.localName);
  return tags.join();
}

/** From the element outwards, as what stands beside a control changes less than the content below it. */
function nearestFirst(element: Element, scope: Element): string[] {
  const texts: string[] = [];
  for (let inner: Element | undefined = element; inner && inner !== scope; inner = parentOf(inner))
    texts.push(...textsIn(inner));
  return texts;
}

/** For each of several alike elements, the texts that are around it and none of the others: its row, card or form. */
export function surroundingsOf(twins: Element[]): string[][] {
  const twinsWithin = new Map<Element, number>();
  for (const twin of twins) {
    for (let above = parentOf(twin); above; above = parentOf(above))
      twinsWithin.set(above, (twinsWithin.get(above) ?? 0) + 1);
  }
  const areRows = new Set(twins.map(placeOf)).size < twins.length;
  return twins.map((twin) => {
    const ownText = textOf(twin);
    const isWidest = (each: Element): boolean =>
      twinsWithin.get(parentOf(each) as Element) !== 1 || (each.matches(ITEMS) && textOf(each) !== ownText);
    const scope = closest(twin, isWidest) ?? twin;
    const heading = scope.querySelector(HEADINGS);
    const near = areRows ? [] : nearestFirst(twin, scope);
    const texts = [...near, heading ? textOf(heading) : "", ...textsIn(scope), sectionOf(twin)];
    return texts.filter((text) => text && text !== ownText);
  });
}
