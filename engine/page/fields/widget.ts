import { idOf } from "../dom/ids.ts";
import { allElements, closest, collapseSpace, contains } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { isSecret } from "../elements/secrets.ts";
import { fieldOf } from "./identity.ts";
import { comboboxOf, isOffered, isSelected, labelOf, OPTIONS, optionsOf } from "./options.ts";

// The part of a custom dropdown that stays in view, and shows what is chosen.

const MAX_WIDGET_LEVELS = 4;
const MIN_OPENER_PX = 10;
const OTHER_FIELDS = "input:not([type=hidden],[aria-hidden]),select:not([aria-hidden]),textarea,[role=combobox]";

/** Many widgets show the choice beside their input, so this is the largest box that holds no other field. */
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

export function ownTexts(element: Element): string[] {
  return [...element.childNodes].flatMap((node) => (node instanceof Text && collapseSpace(node.data)) || []);
}

/** What a secret input holds counts only where it is the label of an option, which anyone can read. */
function typedText(input: HTMLInputElement): string {
  return isSecret(input) && !isOffered(input.value) ? "" : input.value;
}

/** The texts by which a dropdown shows what is chosen, its own first. */
export function shownChoices(field: Element): string[] {
  const options = optionsOf(field);
  if (field.matches("[role=listbox]") && options.length > 0) return options.filter(isSelected).map(labelOf);
  const inList = (each: Element): boolean => options.includes(each) || each.matches(`${OPTIONS},label,[aria-live]`);
  const parts = allElements(widgetOf(field)).filter((each) => isShown(each) && !closest(each, inList));
  const own = field instanceof HTMLInputElement ? typedText(field) : options.length > 0 ? "" : labelOf(field);
  const ticked = options.filter((option) => option.matches("[aria-checked=true],.checked")).map(labelOf);
  return [own, ...parts.flatMap(ownTexts), ...ticked].map(collapseSpace).filter(Boolean);
}

/** What a person clicks to open the list. The input itself may be a speck that only holds the focus. */
export function openerOf(id: number): number {
  const field = fieldOf(id);
  const takesClicks = (each: Element): boolean => {
    const { width, height } = each.getBoundingClientRect();
    const { pointerEvents, opacity } = getComputedStyle(each);
    return Math.min(width, height) >= MIN_OPENER_PX && pointerEvents !== "none" && opacity !== "0";
  };
  const opener = field instanceof HTMLInputElement ? closest(field, takesClicks) : undefined;
  return idOf(opener && contains(widgetOf(field), opener) ? opener : field);
}
