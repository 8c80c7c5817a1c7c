import { isBareCell } from "../dom/bare-rows.ts";
import { perRun } from "../dom/per-run.ts";
import { collapseSpace, isElement, parentOf } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { elementsNamedBy, givenName, textOfAll } from "./names.ts";
import { roleOf, takesClicks } from "./roles.ts";
import { isMasked } from "./secrets.ts";

const FIELDS =
  "input:not([type=hidden]),select,textarea,[contenteditable],[role=switch],[role=checkbox],[role=combobox],[role=textbox],[role=slider]";
const OWN_MEANING = "a,button,h1,h2,h3,[role=button]";
/** These have their own ways to say what a field is. */
const BOUNDS = "body,form,td,th,[role=cell],[role=gridcell]";
/** A widget wraps it together with a button that shows the same choice. */
export const DRESSED_SELECT = "select:first-child:has(+ button[role=combobox])";
const MAX_LABEL_CHARS = 60;
const MAX_CLIMB = 3;

type Side = "previousSibling" | "nextSibling";

function holdsField(node: Node): boolean {
  return isElement(node) && (node.matches(FIELDS) || node.querySelector(FIELDS) !== null);
}

/** A label above a box that takes a click is a field of its own. */
function isLabelOfOther({ firstElementChild: label, lastElementChild: box }: Element): boolean {
  return (
    label !== null &&
    box !== null &&
    /\p{L}/u.test(label.textContent) &&
    !takesClicks(label) &&
    box.matches("div") &&
    takesClicks(box)
  );
}

/** Such as a link, or a toolbar that says nothing but what its buttons do. */
function hasOwnMeaning(element: Element): boolean {
  if (element.matches(OWN_MEANING) || isLabelOfOther(element)) return true;
  if (element instanceof HTMLLabelElement && element.htmlFor !== "" && element.control !== null) return true;
  const lettersIn = (each: Element): string => each.textContent.replace(/\P{L}/gu, "");
  const ofControls = [...element.querySelectorAll("a[href],button,[role=button]")].map(lettersIn).join("");
  return ofControls !== "" && ofControls === lettersIn(element);
}

/** Of a title with a description below it, the title. */
function leadingText(element: Element): string {
  const first = element.firstElementChild;
  const hasOwnText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const isStack = first && !hasOwnText && getComputedStyle(first).display !== "inline";
  return (isStack && leadingText(first)) || textOfAll([element]);
}

/** Empty where nothing stands on that side, and undefined where what does is no label. */
function textOn(side: Side, from: Node): string | undefined {
  for (let node: Node | null = from[side]; node; node = node[side]) {
    if (isElement(node) && (!isRendered(node) || node.matches("[aria-live],[id$=-live-region]"))) continue;
    // A label may have a link to help after it.
    if (side === "previousSibling" && isElement(node) && node.matches("label:not([for]) + a")) continue;
    if (holdsField(node) || (isElement(node) && hasOwnMeaning(node))) return undefined;
    const text = isElement(node) ? leadingText(node) : node instanceof Text ? collapseSpace(node.data) : "";
    if (/\p{L}/u.test(text)) return text.length <= MAX_LABEL_CHARS ? text.replace(/\s*:$/, "") : undefined;
  }
  return "";
}

/** The box that a person takes for the field. A dropdown's text within it is its choice, and no label. */
function drawnBoxOf(field: Element): Element {
  if (field.matches(DRESSED_SELECT)) return field.parentElement ?? field;
  let box: Element | null = field.matches("input[role=combobox]") ? field : null;
  for (let level = 0; box && level <= MAX_CLIMB && !box.matches(BOUNDS); level++, box = box.parentElement)
    if (getComputedStyle(box).borderLeftWidth !== "0px") return box.querySelector("label") ? field : box;
  return field;
}

function textBeside(field: Element, isToggle: boolean): string {
  let inner = drawnBoxOf(field);
  for (let level = 0; level < MAX_CLIMB; ) {
    const box = parentOf(inner);
    if (!box || isMasked(getComputedStyle(box))) return "";
    const fields = [...box.children].filter((child) => holdsField(child) && (child === inner || isRendered(child)));
    // In a run of fields, the first and the last show on which side their labels stand.
    const labelsFollow = isToggle && inner.matches("input") && !!textOn("nextSibling", fields.at(-1) ?? inner);
    const labelsLead = fields.length < 2 || (!labelsFollow && !!textOn("previousSibling", fields[0] as Element));
    const [before, after] = [textOn("previousSibling", inner), isToggle ? textOn("nextSibling", inner) : ""];
    const followsBox = inner.matches("input") && (fields.length < 2 || !labelsLead);
    const text = (followsBox && after) || (labelsLead && before) || after;
    const isBound = box.matches(BOUNDS) || (!isToggle && isBareCell(box));
    if (text || before === undefined || fields.length > 1 || isBound) return text || "";
    // A box that holds nothing else puts the label no further away.
    if (box.childElementCount > 1) level++;
    inner = box;
  }
  return "";
}

function firstFieldIn(box: Element): Element | undefined {
  return [...box.querySelectorAll(FIELDS)].find(isRendered);
}

/** A legend names the first field below it. That of a group of toggles asks the question that they answer. */
function legendOver(field: Element): string {
  const group = field.closest("fieldset");
  const isFirst = group && firstFieldIn(group) === field;
  return isFirst && !field.closest("table")?.closest("fieldset") ? givenName(group) : "";
}

const hasHeadRow = perRun((table: Element | null): boolean => Boolean(table?.querySelector("th + th")));

function textsAndFieldsTakeTurns(cell: Element): boolean {
  const cells = [...(cell.parentElement?.children ?? [])];
  if (cells.length % 2 === 1 || hasHeadRow(cell.closest("table"))) return false;
  return cells.every((each, index) => holdsField(each) === (index % 2 === 1));
}

/** In a form that is laid out as a table, a cell names the first field of the next: by a colon, or by taking turns. */
function cellBefore(field: Element): string {
  const cell = field.closest("td");
  const before = cell && firstFieldIn(cell) === field && cell.previousElementSibling;
  const isLabel = before && (/:[\s*]*$/.test(before.textContent) || textsAndFieldsTakeTurns(cell));
  return isLabel ? (textOn("previousSibling", cell) ?? "") : "";
}

/** The text that a person takes for the label of a field which has none. That of a toggle may also follow it. */
export function labelBeside(field: Element, isToggle: boolean): string {
  return textBeside(field, isToggle) || cellBefore(field) || (isToggle ? "" : legendOver(field));
}

/** What the header of an accordion has opened. */
export function panelBelow(header: Element): Element | undefined {
  if (header.ariaExpanded !== "true" || header.ariaHasPopup || roleOf(header) !== "button") return undefined;
  return elementsNamedBy(header, "aria-controls")[0] ?? header.nextElementSibling ?? undefined;
}
