import { idOf } from "../dom/ids.ts";
import { allElements, closest, collapseSpace, contains, parentOf } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { isSecret } from "../elements/secrets.ts";
import { fieldOf } from "./identity.ts";
import { bestChoice } from "./matching.ts";
import { comboboxOf, isOffered, isSelected, labelOf, OPTIONS, optionsOf } from "./options.ts";

// The part of a custom dropdown that stays in view, and shows what is chosen.

/** One of several choices, shown beside the input. */
export interface Chip {
  label: string;
  removerId: number | undefined;
}

export interface Chips {
  /** For each wanted label, whether it is a chip already. */
  held: boolean[];
  surplus: Chip[];
}

const MAX_WIDGET_LEVELS = 4;
const MIN_OPENER_PX = 10;
const OTHER_FIELDS = "input:not([type=hidden],[aria-hidden]),select:not([aria-hidden]),textarea,[role=combobox]";
const CROSS = /^[×✕✖]$/;
const REMOVES = /remove|delete|close(?!d)|entfernen/i;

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

function partsOf(field: Element, options: Element[]): Element[] {
  const inList = (each: Element): boolean => options.includes(each) || each.matches(`${OPTIONS},label,[aria-live]`);
  return allElements(widgetOf(field)).filter((each) => isShown(each) && !closest(each, inList));
}

function ownTexts(element: Element): string[] {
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
  const own = field instanceof HTMLInputElement ? typedText(field) : options.length > 0 ? "" : labelOf(field);
  const ticked = options.filter((option) => option.matches("[aria-checked=true],.checked")).map(labelOf);
  return [own, ...partsOf(field, options).flatMap(ownTexts), ...ticked].map(collapseSpace).filter(Boolean);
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

function isRemover(element: Element): boolean {
  const names = ["class", "aria-label", "title"].map((attribute) => element.getAttribute(attribute));
  return REMOVES.test(names.join(" ")) || CROSS.test(ownTexts(element).join(""));
}

/** The control that stands with this text, and with none of the `others`. */
function removerOf(text: Element, others: Element[]): Element | undefined {
  const isShared = (box: Element | undefined): boolean => !box || others.some((other) => contains(box, other));
  const chip = closest(text, (each) => isShared(parentOf(each))) ?? text;
  return allElements(chip).find((each) => !contains(each, text) && isRemover(each) && isShown(each));
}

/**
 * Chips belong to the field only where a wanted choice is one of them, or where nothing is wanted. In a widget that
 * takes several, a text that is drawn just like such a choice is a chip too, though it has no cross.
 */
export function readChips(id: number, wanted: string[], takesSeveral: boolean): Chips {
  const field = fieldOf(id);
  const parts = partsOf(field, optionsOf(field)).filter((each) => /[^×✕✖]/.test(ownTexts(each).join("")));
  const texts = parts.map((element) => {
    const others = [field, ...parts.filter((each) => each !== element)];
    return { element, label: ownTexts(element).join(" "), remover: removerOf(element, others) };
  });
  const chosen = wanted.map((label) => bestChoice(texts, label));
  const isLike = ({ className, parentElement }: Element, model: Element): boolean =>
    className !== "" && className === model.className && parentElement === model.parentElement;
  const hasChips = wanted.length === 0 || chosen.some((text) => text?.remover);
  const surplus = texts.filter((text) => {
    if (chosen.includes(text)) return false;
    return text.remover
      ? hasChips
      : takesSeveral && chosen.some((model) => model && isLike(text.element, model.element));
  });
  return {
    held: chosen.map((text) => text?.remover !== undefined),
    surplus: surplus.map(({ label, remover }) => ({ label, removerId: remover && idOf(remover) })),
  };
}
