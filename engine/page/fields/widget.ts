import { allElements, closest, collapseSpace, contains } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { elementsNamedBy, textOfAll } from "../elements/names.ts";
import { isMasked, isSecret } from "../elements/secrets.ts";

// The parts of a custom dropdown or autocomplete.

export const OPTIONS = "[role=option],[role=menuitemradio],[role=menuitemcheckbox]";

const MAX_WIDGET_LEVELS = 4;
const OTHER_FIELDS = "input:not([type=hidden],[aria-hidden]),select:not([aria-hidden]),textarea,[role=combobox]";

export function comboboxOf(field: Element): Element {
  return field.closest("[role=combobox]") ?? field;
}

export function isExpanded(field: Element): boolean {
  return (field.ariaExpanded ?? comboboxOf(field).ariaExpanded) === "true";
}

/** The lists that the field names as its own. */
export function listsOf(field: Element): Element[] {
  const owners = [field, comboboxOf(field)];
  const lists = owners.flatMap((each) => ["aria-controls", "aria-owns"].flatMap((by) => elementsNamedBy(each, by)));
  return [...new Set(lists)];
}

export function shownIn(boxes: Element[], selector: string): Element[] {
  const inner = boxes.flatMap((box) => allElements(box).slice(1));
  return [...new Set(inner)].filter((each) => each.matches(selector) && isShown(each));
}

/** A guess, as many widgets show the choice beside their input: the largest box that holds no other field. */
export function widgetOf(field: Element): Element {
  let widget = comboboxOf(field);
  const isOther = (each: Element): boolean => !contains(comboboxOf(field), each) && isShown(each);
  for (let level = 0; level < MAX_WIDGET_LEVELS; level++) {
    const box = widget.parentElement;
    if (!box || box.matches("body,form,main") || [...box.querySelectorAll(OTHER_FIELDS)].some(isOther)) break;
    widget = box;
  }
  return widget;
}

/** Masked and secret text counts as none. */
export function ownTexts(element: Element): string[] {
  const texts = [...element.childNodes].flatMap((node) => (node instanceof Text && collapseSpace(node.data)) || []);
  return texts.length === 0 || isMasked(getComputedStyle(element)) || closest(element, isSecret) ? [] : texts;
}

export function labelOf(option: Element): string {
  const holdsSecret = allElements(option).some((each) => each.hasAttribute("contenteditable") && isSecret(each));
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText sets a second line apart.
  return (!holdsSecret && (option as HTMLElement).innerText?.trim()) || textOfAll([option]);
}

/** The entries that Ant Design draws for a long list have only a class to say so. */
export function isSelected(option: Element): boolean {
  return (option.ariaChecked ?? option.ariaSelected) === "true" || option.matches(".ant-select-item-option-selected");
}
