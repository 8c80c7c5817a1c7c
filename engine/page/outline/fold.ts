import { quote } from "@hermes-tabs/shared-protocol/text";
import { ENTRIES } from "../dom/records.ts";
import { allElements, closest, collapseSpace } from "../dom/tree.ts";
import { labelBeside } from "../elements/beside.ts";
import { drawnToggleOf, withoutTick } from "../elements/drawn-toggles.ts";
import { fallbackName, givenName, hintByIdentifier, hintFor } from "../elements/names.ts";
import { FIELD_ROLES, isControlRole, isEditor, takesClicks } from "../elements/roles.ts";
import { statesOf } from "../elements/states.ts";
import { asIfSeen } from "../text/marks.ts";
import { hasHeadings, rowsBegunElsewhere, tableOf } from "./cells.ts";
import { cellText, isPlain, type Line } from "./line.ts";
import type { Reaction } from "./reaction.ts";

// Each function here takes the lines of a small element's content, one level deeper than `head`, and gives its lines.

const MAX_CLICKABLE_NAME_CHARS = 200;
const ENTRY_ROLES = ["tab", "menuitem", "treeitem"];
/** These say nothing of what a click does. */
const UNTOLD_ROLES = ["clickable", "button"];
const TOGGLE_ROLES = ["checkbox", "radio", "switch"];
/** With more lines than this and controls of its own, an element with a listener is a part of the page, not a card. */
const MAX_CARD_LINES = 8;

/** An icon whose text only says what stands beside it. */
function isCaptioned({ role, name }: Line, lines: Line[], index: number): boolean {
  const says = (line: Line | undefined): boolean =>
    line?.role === "" && `${asIfSeen(line.name)} `.startsWith(`${asIfSeen(name)} `);
  return role === "img" && (says(lines[index + 1]) || says(lines[index - 1]));
}

/** Indentation means something only at the start of a line. */
function joinNames(lines: Line[]): string {
  const names = lines.filter((line, index) => line.name && !isCaptioned(line, lines, index)).map(({ name }) => name);
  return names.join(names.some((name) => /^\s/.test(name)) ? "\n" : " ");
}

function lifted(lines: Line[]): Line[] {
  for (const line of lines) line.depth -= 1;
  return lines;
}

/** A symbol says less than the tooltip behind it. */
function withTitle(text: string, element: Element): string {
  const title = text && !/[\p{L}\p{N}]/u.test(text) && element.hasAttributes() ? fallbackName(element) : "";
  return title && title !== text ? `${text} ${title}` : text;
}

function nameBeside({ role }: Line, element: Element): string {
  // The text beside it names its row, which takes a click of its own.
  if (element.parentElement && !element.matches("input,[role]") && takesClicks(element.parentElement)) return "";
  const isToggle = TOGGLE_ROLES.includes(role) || /toggle|switch|checkbox/i.test(element.getAttribute("class") ?? "");
  const isField = FIELD_ROLES.has(role) || element.closest("label")?.control === null;
  return isToggle || isField ? labelBeside(element, isToggle) : "";
}

/** The control's own line and, below it, any controls and text in it that its name does not say. */
export function foldControl(head: Line, element: Element, content: Line[], whole: boolean): Line[] {
  const plain = content.filter(isPlain);
  const written = joinNames(plain.filter((line) => !line.decorative)) || joinNames(plain);
  // These two may be a line of code that takes a click.
  const text = head.role === "clickable" || head.role === "cell" ? written : collapseSpace(written);
  const given = givenName(element);
  const inner = content.filter((line) => !isPlain(line));
  const drawn = inner.length === 0 && UNTOLD_ROLES.includes(head.role) ? drawnToggleOf(element) : undefined;
  head.role = drawn?.role ?? head.role;
  head.states = statesOf(element, head.role, whole) + head.states;
  const textIsValue = FIELD_ROLES.has(head.role);
  const label = drawn ? withoutTick(text) : withTitle(text, element);
  const own = given || (textIsValue ? "" : label) || fallbackName(element);
  // A style sheet's tick is no name for a checkbox, and nor is "Checkbox".
  const isDrawing = !given && (drawn || element.matches("input")) && !/[\p{L}\p{N}]/u.test(own);
  head.name =
    (isDrawing || own.toLowerCase() === head.role ? "" : own) || nameBeside(head, element) || (drawn ? "" : own);
  if (textIsValue && text && !head.states.startsWith(" value=")) head.states = ` value=${quote(text)}${head.states}`;
  else if (
    given &&
    plain[0] &&
    !given.toLowerCase().includes(asIfSeen(text).toLowerCase()) &&
    plain.some((line) => !line.decorative)
  ) {
    // What its style writes has no node of its own, and a diff knows one line for each node.
    if (plain[0].node === element) head.states += ` shows=${quote(text, MAX_CLICKABLE_NAME_CHARS)}`;
    else inner.unshift({ ...plain[0], depth: head.depth + 1, role: "", name: text, states: "" });
  }
  const placeholder = textIsValue && !head.states.includes(" value=") && element.getAttribute("placeholder");
  // It often tells the format that the field wants.
  if (placeholder && !head.name.includes(collapseSpace(placeholder)))
    head.states += ` placeholder=${quote(placeholder, MAX_CLICKABLE_NAME_CHARS)}`;
  const isNamedWithin = ENTRY_ROLES.includes(head.role) && inner.some(({ name }) => name);
  const hint =
    head.name || isNamedWithin || drawn
      ? ""
      : ((head.role === "combobox" && text) || head.role === "dropzone" || isEditor(element)
          ? hintByIdentifier
          : hintFor)(element);
  if (hint) head.states = ` hint=${quote(hint)}${head.states}`;
  return [head, ...inner];
}

function isInControl({ node }: Line, controls: Line[]): boolean {
  return controls.some(({ target, role }) => isControlRole(role) && target?.contains(node));
}

/** Such as the stops that keep the focus in a dialog, or a label that has been left empty. */
function isNothing(element: Element): boolean {
  const hasArea = (part: Element): boolean => {
    const { width, height } = part.getBoundingClientRect();
    return width > 0 && height > 0;
  };
  const isDrawnByStyle = (pseudo: string): boolean => getComputedStyle(element, pseudo).content !== "none";
  return !allElements(element).some(hasArea) && !["::before", "::after"].some(isDrawnByStyle) && !givenName(element);
}

/**
 * An element without a role that reacts to the pointer. One with only a listener may just be collecting its
 * children's clicks, so there each run of text is a target of its own.
 */
export function foldClickable(head: Line, element: Element, content: Line[], reaction: Reaction): Line[] {
  const looksClickable = reaction === "pointer";
  const plain = content.filter(isPlain);
  const controls = content.filter((line) => !isPlain(line));
  const hasControls = controls.length > 0;
  if (hasControls && plain.length === 0) return lifted(content);
  if (content.length === 0 && (isNothing(element) || rowsBegunElsewhere(element).length > 0)) return [];
  if (!looksClickable && content.length > 1) {
    const isTarget = reaction === "listener" && (!hasControls || content.length <= MAX_CARD_LINES);
    for (const line of isTarget ? plain.filter((each) => !isInControl(each, controls)) : []) {
      line.role ||= "clickable";
      line.target = closest(line.node, () => true);
    }
    return lifted(content);
  }
  const holdsRows = content.filter(({ role }) => role === "row").length > 1;
  if (!holdsRows && joinNames(plain).length <= MAX_CLICKABLE_NAME_CHARS)
    return foldControl(head, element, content, false);
  head.name = givenName(element);
  return [head, ...content];
}

/** The text that opens a menu needs a ref to hover over, unless a control stands for it. */
export function foldHoverable(element: Element, content: Line[]): Line[] {
  const [only] = content;
  if (only && content.length === 1 && !only.role) Object.assign(only, { role: "hoverable", target: element });
  return lifted(content);
}

/** Named by the text that it starts with, as a column of cards is by its title. A list's first entry is no title. */
export function foldDropZone(head: Line, element: Element, content: Line[]): Line[] {
  const [first] = content;
  const isText = first !== undefined && isPlain(first) && first.name !== "" && !givenName(element);
  const outer = isText ? closest(first.node, (each) => each === element || each.matches(ENTRIES)) : undefined;
  const title = first && outer === element ? [first] : [];
  head.title = title[0]?.node;
  return [...foldControl(head, element, title, false), ...content.slice(title.length)];
}

function splitLeadingText(content: Line[]): [text: Line[], rest: Line[]] {
  const firstOther = content.findIndex((line) => line.role !== "" && line.role !== "img");
  const textCount = firstOther === -1 ? content.length : firstOther;
  return [content.slice(0, textCount), content.slice(textCount)];
}

function saysSomething({ role, name }: Line): boolean {
  return role !== "" || name !== "";
}

/** The text that a heading starts with goes on its own line. */
export function foldHeading(head: Line, content: Line[]): Line[] {
  const [text, rest] = splitLeadingText(content);
  const words = text.map((line) => line.name).join(" ");
  // A bracket at the end belongs to the link that follows.
  head.name = (rest.length > 0 ? words.replace(/[[(]$/, "") : words).trim();
  return head.name || rest.length > 0 ? [head, ...rest.filter(saysSomething)] : [];
}

/** The cells before the first control go on the row's own line, between bars. Each later one has a line below it. */
export function foldRow(head: Line, row: Element, content: Line[]): Line[] {
  const [cells, rest] = splitLeadingText(content);
  head.name = cells.map(cellText).join(" | ");
  const table = tableOf(row);
  // Without the empty cells before it, a value would seem to stand under an earlier heading.
  const lastValue =
    table && hasHeadings(table) ? rest.findLastIndex(({ role, name }) => (!role || role === "cell") && name) : -1;
  const below = rest.filter((line, index) => index < lastValue || saysSomething(line));
  return /[^\s|]/.test(head.name) || head.target || below.length > 0 ? [head, ...below] : [];
}

/** A cell of text is one line, even when empty, so that the columns of its row line up. */
export function foldCell(head: Line, content: Line[]): Line[] {
  if (content.some((line) => !isPlain(line) || isControlRole(line.role) || line.role === "row")) return lifted(content);
  return [{ ...head, node: content[0]?.node ?? head.node, role: "", name: joinNames(content) }];
}
