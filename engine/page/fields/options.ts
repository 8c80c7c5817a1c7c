import { idOf } from "../dom/ids.ts";
import { allElements, closest, contains, parentOf, queryKnown } from "../dom/tree.ts";
import { isRendered, isShown } from "../dom/visibility.ts";
import { elementsNamedBy, textOfAll } from "../elements/names.ts";
import { isDisabled } from "../elements/roles.ts";
import { fieldOf } from "./identity.ts";
import { bestChoice, listChoices } from "./matching.ts";

// The list of a custom dropdown or autocomplete, wherever the page draws it.

export interface OptionList {
  open: boolean;
  /** The field says so itself, so Escape would close the list and nothing else. */
  expanded: boolean;
  multiple: boolean;
  match?: { id: number; label: string; selected: boolean };
  /** Selected in a list that takes several, and not wanted. */
  surplus: number[];
  offered: string;
  /** The list was scrolled on, to make it draw more. */
  scrolled: boolean;
}

export const OPTIONS = "[role=option],[role=menuitemradio],[role=menuitemcheckbox]";
const POPUP_ENTRIES = `${OPTIONS},[role=treeitem]`;
const ROLELESS_OPTIONS = "li,[data-value],[role=menuitem],[role=treeitem],[role=row]";

let unrelated = new WeakSet<Element>();
let matchedLabel: string | undefined;

/** Options that are shown before a list opens belong to something else. */
export function noteOtherOptions(): void {
  unrelated = new WeakSet(queryKnown(POPUP_ENTRIES).filter(isShown));
}

export function comboboxOf(field: Element): Element {
  return field.closest("[role=combobox]") ?? field;
}

/** A virtual list may keep a stand-in of no size for screen readers, and draw its options beside that. */
function clickablesOf(list: Element, field: Element): Element[] {
  const popup = (isRendered(list) && !isShown(list) && list.parentElement) || list;
  if (list.role !== "listbox" || contains(popup, field)) return [];
  const invites = (each: Element | undefined): boolean => !!each && getComputedStyle(each).cursor === "pointer";
  return allElements(popup).filter((each) => invites(each) && !invites(parentOf(each)) && isShown(each));
}

export function optionsOf(field: Element): Element[] {
  const owners = [field, comboboxOf(field)];
  const lists = owners.flatMap((each) => ["aria-controls", "aria-owns"].flatMap((by) => elementsNamedBy(each, by)));
  const inner = [...new Set([...lists, ...owners].flatMap((each) => allElements(each)))];
  const shown = (selector: string): Element[] => inner.filter((each) => each.matches(selector) && isShown(each));
  const own = shown(OPTIONS);
  if (own.length > 0) return own;
  const appeared = queryKnown(POPUP_ENTRIES).filter((each) => !unrelated.has(each) && isShown(each));
  if (appeared.length > 0) return appeared;
  const roleless = shown(ROLELESS_OPTIONS).filter((each) => !owners.includes(each));
  return roleless.length > 0 ? roleless : lists.flatMap((list) => clickablesOf(list, field));
}

export function labelOf(option: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText sets a second line apart.
  return (option as HTMLElement).innerText?.trim() || textOfAll([option]);
}

export function isSelected(option: Element): boolean {
  return (option.ariaChecked ?? option.ariaSelected) === "true";
}

function scrollOn(option: Element | undefined, fromTop: boolean): boolean {
  const scrolls = (each: Element): boolean => {
    const { overflowY } = getComputedStyle(each);
    // A list with a scroll bar of its own making hides its overflow, as does a box that merely trims its edge.
    const leastPx = overflowY === "hidden" ? (option?.clientHeight ?? 0) : 1;
    return overflowY !== "visible" && each.scrollHeight > each.clientHeight + leastPx;
  };
  const list = closest(option, scrolls);
  if (!list || list.matches("html,body")) return false;
  const before = list.scrollTop;
  list.scrollTo({ top: fromTop && before > 0 ? 0 : before + list.clientHeight, behavior: "instant" });
  return list.scrollTop !== before;
}

/** Two selected options show it too, unless they stand in lists of their own, as an hour and a minute do. */
function takesSeveral(options: Element[]): boolean {
  const lists = options.filter(isSelected).map((option) => option.closest("[role=listbox]"));
  return Boolean(options[0]?.closest("[aria-multiselectable=true]")) || (lists.length > 1 && new Set(lists).size === 1);
}

/** Whether it is the label of the option that was found last. */
export function isOffered(text: string): boolean {
  return text === matchedLabel;
}

/** Looks for `wanted[index]`. */
export function readOptions(id: number, wanted: string[], index: number, scroll?: "start" | "on"): OptionList {
  const field = fieldOf(id);
  const options = optionsOf(field);
  const choices = options
    .filter((option) => !isDisabled(option))
    .map((option) => ({ option, label: labelOf(option), value: option.getAttribute("data-value") }));
  const matches = wanted.map((each) => bestChoice(choices, each));
  const match = matches[index];
  matchedLabel = match?.label ?? matchedLabel;
  const multiple = takesSeveral(options);
  const surplus = choices.filter((choice) => multiple && isSelected(choice.option) && !matches.includes(choice));
  return {
    open: options.length > 0,
    expanded: (field.ariaExpanded ?? comboboxOf(field).ariaExpanded) === "true",
    multiple,
    match: match && { id: idOf(match.option), label: match.label, selected: isSelected(match.option) },
    surplus: surplus.map(({ option }) => idOf(option)),
    offered: listChoices(choices),
    scrolled: !match && scroll !== undefined && scrollOn(options[0], scroll === "start"),
  };
}
