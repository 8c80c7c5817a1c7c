import { countOfChoices } from "../../common/choice-counts.ts";
import { idOf, refOf } from "../dom/ids.ts";
import { allElements, closest, collapseSpace } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { isDisabled } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { ask } from "./adapters.ts";
import { type Chip, chipsBeside, shapeOf } from "./chips.ts";
import { beginEvidence, evidence } from "./evidence.ts";
import { fieldOf } from "./identity.ts";
import { bestChoice, listChoices } from "./matching.ts";
import { isExpanded, isSelected, labelOf, OPTIONS, ownTexts, widgetOf } from "./widget.ts";

// What the engine asks as it works a custom dropdown or an autocomplete.

export interface OptionList {
  open: boolean;
  /** The field says so itself, so Escape would close the list and nothing else. */
  expanded: boolean;
  /** It has no roles, and its list is closed as it was opened. */
  toggles: boolean;
  multiple: boolean;
  match?: { id: number; label: string; selected: boolean };
  /** Selected in a list that takes several, and not wanted. */
  surplus: number[];
  offered: string;
  /** It offers options that have nothing of the wanted label, so it may have yet to react to the typing. */
  unfiltered: boolean;
  /** The list was scrolled on, to make it draw more. */
  scrolled: boolean;
}

export interface Chips {
  /** For each wanted label, whether it is a chip already. */
  held: boolean[];
  /** Only a chip that is proven to be one of the field's choices has a `removerId`. */
  surplus: { label: string; ref: string; removerId: number | undefined; takesBackspace: boolean }[];
}

/** Comes before the dropdown is touched, since the options that are shown until then belong to something else. */
export function noteOtherOptions(id: number): void {
  beginEvidence(fieldOf(id));
}

/** Null where no part is known to open the list and do nothing else. */
export function openerOf(id: number): number | null {
  const [opener] = ask("choose", fieldOf(id));
  return opener ? idOf(opener) : null;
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

/** A country's code looks the same as "+1", but stands in the list too. */
function showsCount(field: Element): boolean {
  const isOfOption = (text: string): boolean => [...evidence.mayBeChosen.keys()].some((label) => label.includes(text));
  return shownChoices(field).some((text) => countOfChoices(text) !== undefined && !isOfOption(text));
}

/** Looks for `wanted[index]`. */
export function readOptions(id: number, wanted: string[], index: number, scroll?: "start" | "on"): OptionList {
  const field = fieldOf(id);
  const options = ask("options", field);
  const choices = options
    .filter((option) => !isDisabled(option))
    .map((option) => ({ option, label: labelOf(option), value: option.getAttribute("data-value") }));
  const matches = wanted.map((each) => bestChoice(choices, each));
  const match = matches[index];
  if (match) evidence.matched.add(match.label);
  for (const { option, label } of choices)
    evidence.mayBeChosen.set(label, (option.ariaChecked ?? option.ariaSelected) !== "false");
  const multiple = takesSeveral(options) || (options.some(isSelected) && showsCount(field));
  evidence.knowsChoices ||= multiple && options.some(isSelected);
  const surplus = choices.filter((choice) => multiple && isSelected(choice.option) && !matches.includes(choice));
  return {
    open: options.length > 0,
    expanded: isExpanded(field),
    toggles: evidence.listsBefore !== undefined && field.ariaExpanded === null,
    multiple,
    match: match && { id: idOf(match.option), label: match.label, selected: isSelected(match.option) },
    surplus: surplus.map(({ option }) => idOf(option)),
    offered: listChoices(choices),
    unfiltered: choices.some(({ label }) => !label.toLowerCase().includes(wanted[index]?.toLowerCase() ?? "")),
    scrolled: !match && scroll !== undefined && scrollOn(options[0], scroll === "start"),
  };
}

/** The chips that an adapter vouches for, and those that the same template has drawn in their row. */
function provenChips(field: Element): Chip[] {
  const rowOf = ({ element }: Chip): Element => element.parentElement ?? element;
  const vouched = ask("clear", field);
  for (const chip of vouched) evidence.chipShapes.set(rowOf(chip), shapeOf(chip));
  const isTwin = (chip: Chip): boolean =>
    evidence.chipShapes.get(rowOf(chip)) === shapeOf(chip) && !vouched.some(({ element }) => element === chip.element);
  const proven = [...vouched, ...chipsBeside(field).filter(isTwin)];
  evidence.knowsChoices ||= proven.length > 0;
  return proven;
}

/**
 * A chip is surplus where nothing is wanted, or where a wanted choice is drawn like it. Without a cross it also takes
 * a field that `takesSeveral`. Mere look-alikes count only while nothing better tells what is chosen.
 */
export function readChips(id: number, wanted: string[], takesSeveral: boolean): Chips {
  const field = fieldOf(id);
  const proven = provenChips(field);
  const chips = evidence.knowsChoices ? proven : chipsBeside(field);
  const chosen = wanted.map((label) => bestChoice(chips, label));
  const removerOf = (chip: Chip | undefined): Element | undefined =>
    chip?.takesBackspace ? chip.element : chip?.remover;
  const isSurplus = (chip: Chip): boolean => {
    const hasModel = chosen.some((model) => model && shapeOf(model) === shapeOf(chip));
    return removerOf(chip)
      ? wanted.length === 0 || hasModel
      : takesSeveral && hasModel && chip.element.className !== "";
  };
  return {
    // A list that opens on a click can be asked. That of an input often leaves out what is chosen.
    held: chosen.map(
      (chip) => removerOf(chip) !== undefined && (chips === proven || field instanceof HTMLInputElement),
    ),
    surplus: chips
      .filter((chip) => !chosen.includes(chip) && isSurplus(chip))
      .map((chip) => {
        const remover = removerOf(chip);
        return {
          label: chip.label,
          ref: refOf(remover ?? chip.element),
          removerId: chips === proven ? remover && idOf(remover) : undefined,
          takesBackspace: chip.takesBackspace ?? false,
        };
      }),
  };
}

/** The texts by which a dropdown shows what is chosen, its own first. Where no adapter knows, this is a guess. */
export function shownChoices(field: Element): string[] {
  const options = ask("options", field);
  if (field.role === "listbox" && options.length > 0) return ask("read", field);
  const inList = (each: Element): boolean => options.includes(each) || each.matches(`${OPTIONS},label,[aria-live]`);
  const parts = allElements(widgetOf(field)).filter((each) => isShown(each) && !closest(each, inList));
  const own = field instanceof HTMLInputElement ? typedText(field) : options.length > 0 ? "" : labelOf(field);
  const ticked = options.filter((option) => option.matches("[aria-checked=true],.checked")).map(labelOf);
  const withoutArrow = (text: string): string => collapseSpace(text.replace(/[▾▼▴▲⌄˅⏷▿]\s*$/u, ""));
  return [own, ...parts.flatMap(ownTexts), ...ticked].map(withoutArrow).filter(Boolean);
}

function typedText(input: HTMLInputElement): string {
  return isSecret(input) ? "" : input.value;
}
