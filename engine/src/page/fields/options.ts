import { idOf } from "../dom/ids.ts";
import { allElements, closest, collapseSpace, contains, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { elementsNamedBy } from "../elements/names.ts";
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

const OPTIONS = "[role=option],[role=menuitemradio],[role=menuitemcheckbox]";
const ROLELESS_OPTIONS = "li,[data-value],[role=menuitem],[role=treeitem],[role=row]";
const MAX_WIDGET_LEVELS = 4;
const OTHER_FIELDS = "input:not([type=hidden],[aria-hidden]),select:not([aria-hidden]),textarea,[role=combobox]";

let unrelated = new WeakSet<Element>();

/** Options that are shown before a list opens belong to something else. */
export function noteOtherOptions(): void {
  unrelated = new WeakSet(queryKnown(OPTIONS).filter(isShown));
}

function comboboxOf(field: Element): Element {
  return field.closest("[role=combobox]") ?? field;
}

function optionsOf(field: Element): Element[] {
  const owners = [field, comboboxOf(field)];
  const lists = owners.flatMap((each) => ["aria-controls", "aria-owns"].flatMap((by) => elementsNamedBy(each, by)));
  const inner = [...new Set([...lists, ...owners].flatMap((each) => allElements(each)))];
  const shown = (selector: string): Element[] => inner.filter((each) => each.matches(selector) && isShown(each));
  const own = shown(OPTIONS);
  if (own.length > 0) return own;
  const appeared = queryKnown(OPTIONS).filter((each) => !unrelated.has(each) && isShown(each));
  return appeared.length > 0 ? appeared : shown(ROLELESS_OPTIONS).filter((each) => !owners.includes(each));
}

function labelOf(option: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText sets a second line apart.
  return (option as HTMLElement).innerText?.trim() || option.ariaLabel || "";
}

function isSelected(option: Element): boolean {
  return (option.ariaChecked ?? option.ariaSelected) === "true";
}

function scrollOn(option: Element | undefined, fromTop: boolean): boolean {
  const list = closest(
    option,
    (each) => each.scrollHeight > each.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(each).overflowY),
  );
  if (!list || list.matches("html,body")) return false;
  const before = list.scrollTop;
  list.scrollTo({ top: fromTop && before > 0 ? 0 : before + list.clientHeight, behavior: "instant" });
  return list.scrollTop !== before;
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
  const multiple = Boolean(options[0]?.closest("[aria-multiselectable=true]"));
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

/** Many widgets show the choice beside their input, so this is the largest box that holds no other field. */
function widgetOf(field: Element): Element {
  let widget = comboboxOf(field);
  const isOther = (each: Element): boolean => !contains(comboboxOf(field), each) && isShown(each);
  for (let level = 0; level < MAX_WIDGET_LEVELS; level++) {
    const box = widget.parentElement;
    if (!box || box.matches("body,form,main") || [...box.querySelectorAll(OTHER_FIELDS)].some(isOther)) break;
    widget = box;
  }
  return widget;
}

/** The texts by which a dropdown shows what is chosen, its own first. */
export function shownChoices(field: Element): string[] {
  const options = optionsOf(field);
  if (field.matches("[role=listbox]") && options.length > 0) return options.filter(isSelected).map(labelOf);
  const inList = (each: Element): boolean => options.includes(each) || each.matches(`${OPTIONS},label,[aria-live]`);
  const parts = allElements(widgetOf(field)).filter((each) => isShown(each) && !closest(each, inList));
  const ownText = (each: Element): string[] =>
    [...each.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
  const own = field instanceof HTMLInputElement ? field.value : options.length > 0 ? "" : labelOf(field);
  const ticked = options.filter((option) => option.matches("[aria-checked=true],.checked")).map(labelOf);
  return [own, ...parts.flatMap(ownText), ...ticked].map(collapseSpace).filter(Boolean);
}
