import { allElements, closest, contains, parentOf, queryKnown } from "../dom/tree.ts";
import { isRendered, isShown } from "../dom/visibility.ts";
import { hasListener, isControlRole, roleOf } from "../elements/roles.ts";
import { type Chip, chipOf, chipsBeside, isRemover } from "./chips.ts";
import { evidence, hasAppeared, POPUP_ENTRIES, ROLELESS_OPTIONS } from "./evidence.ts";
import { linesOpenedBy } from "./plain-lists.ts";
import { comboboxOf, isExpanded, isSelected, labelOf, listsOf, OPTIONS, shownIn, widgetOf } from "./widget.ts";

// Whatever is clicked in a dropdown comes from this table, and each row says what proves that it is the dropdown's own.

interface Answers {
  /** The labels of what is chosen. */
  read: string;
  options: Element;
  /** What to click to get to choose: the part that opens the list. */
  choose: Element;
  /** The chips that may be taken off. */
  clear: Chip;
}
type Jobs = { [Job in keyof Answers]?: (field: Element) => Answers[Job][] };
type Adapter = Jobs & { detect(field: Element): boolean };

const POPUPS = "[role=listbox],[role=menu],[role=tree]";
/** Where the whole list shows a hand, only these tell an entry. */
const BARE_OPTION = '[aria-selected],[class$=-option],[class*="-option "]';
const MIN_OPENER_PX = 10;

function takesClicks(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const { pointerEvents, opacity } = getComputedStyle(element);
  return Math.min(width, height) >= MIN_OPENER_PX && pointerEvents !== "none" && opacity !== "0";
}

function isControl(element: Element): boolean {
  return isControlRole(roleOf(element));
}

function showsHand(element: Element | undefined): boolean {
  return element !== undefined && getComputedStyle(element).cursor === "pointer";
}

const listbox: Adapter = {
  detect: (field) => field.role === "listbox",
  read: (field) => ask("options", field).filter(isSelected).map(labelOf),
};

/** By ARIA, a dropdown owns what is in it and in the lists that it names. */
const aria: Adapter = {
  detect: () => true,
  options: (field) => shownIn([...listsOf(field), comboboxOf(field)], OPTIONS),
  // An input may be a speck that only holds the focus.
  choose: (field) => (field instanceof HTMLInputElement ? [field, comboboxOf(field)].filter(takesClicks) : [field]),
  clear: (field) => chipsBeside(field, comboboxOf(field)).filter(({ element }) => !isControl(element)),
};

/** A library's own markup, by the selectors of the box around its input, of a chip, and of a chip's cross. */
function library(box: string, chip: string, cross: string): Adapter {
  const boxOf = (field: Element): Element[] => [field.closest(box) ?? []].flat();
  return {
    detect: (field) => field.closest(box) !== null,
    choose: boxOf,
    clear: (field) => shownIn(boxOf(field), chip).flatMap((each) => chipOf(each, (part) => part.matches(cross)) ?? []),
  };
}

/** Its chips have a cross only with a plugin. */
const tomSelect: Adapter = {
  detect: (field) => field.closest(".ts-wrapper.multi") !== null,
  clear: (field) =>
    shownIn([field.closest(".ts-wrapper") ?? field], ".ts-control > [data-ts-item]")
      .flatMap((each) => chipOf(each, (part) => part.matches(".remove")) ?? [])
      .map((chip) => ({ ...chip, takesBackspace: !chip.remover })),
};

/** A field that names no list of its own has the one that came when it was opened. */
const unnamedList: Adapter = {
  detect: (field) => !listsOf(field).some((list) => list.matches(POPUPS) && isShown(list)),
  options(field) {
    const others = queryKnown("[role=combobox][aria-expanded=true]").filter((each) => !contains(widgetOf(field), each));
    // A search box that came with the list names it too, and is no other field.
    const theirs = others.filter((each) => evidence.fieldsBefore.has(each)).flatMap(listsOf);
    const isFree = (entry: Element): boolean => !theirs.some((list) => contains(list, entry));
    return queryKnown(POPUP_ENTRIES).filter((each) => hasAppeared(each) && isShown(each) && isFree(each));
  },
};

/** Entries without the role of an option. A field may also name a table of results, which is no list to choose from. */
const rolelessList: Adapter = {
  detect: () => true,
  options(field) {
    const popups = listsOf(field).filter((list) => list.matches(POPUPS) || isExpanded(field));
    const entries = shownIn([...listsOf(field), comboboxOf(field)], ROLELESS_OPTIONS);
    return entries.filter((each) => hasAppeared(each) || popups.some((popup) => contains(popup, each)));
  },
};

/** Bare entries in the field's own listbox. A virtual list may fold that away, and draw its entries beside it. */
const bareList: Adapter = {
  detect: (field) => listsOf(field).some((list) => list.role === "listbox"),
  options: (field) =>
    listsOf(field)
      .filter((list) => list.role === "listbox")
      .map((list) => (isRendered(list) && !isShown(list) && list.parentElement) || list)
      .filter((popup) => !contains(popup, field))
      .flatMap((popup) => shownIn([popup], "*").filter((each) => !isControl(each) || each.closest(POPUPS)))
      .filter((each) => showsHand(each) && (each.matches(BARE_OPTION) || !showsHand(parentOf(each)))),
};

/** A box without any role has the lines that a click on it brought up. */
const plainList: Adapter = {
  detect: () => evidence.listsBefore !== undefined,
  options: (field) => linesOpenedBy(field, evidence.listsBefore ?? new Set()),
};

/** What no markup says, but what can be seen to be so. */
const observed: Adapter = {
  detect: () => true,
  /** The box around a speck of an input, if a click there can set off nothing else. */
  choose(field) {
    const box = closest(field, takesClicks);
    if (!box || !contains(widgetOf(field), box) || closest(box, (each) => each.matches("a[href],button"))) return [];
    const reacts = (each: Element): boolean => isControl(each) || isRemover(each) || hasListener(each);
    return allElements(box).some((each) => !contains(each, field) && reacts(each)) ? [] : [box];
  },
  /** A chip that came with one of our choices, or that bears the label of an option which may be chosen. */
  clear: (field) =>
    chipsBeside(field).filter(({ label, element }) =>
      evidence.chipLabelsBefore.has(label)
        ? evidence.mayBeChosen.get(label) && !isControl(element)
        : evidence.matched.has(label),
    ),
};

/** Standards come first. */
const ADAPTERS: Adapter[] = [
  listbox,
  aria,
  library("[class*=css-][class*=-control]", "[class*=-multiValue]", "[role=button]"), // React Select
  library(".MuiAutocomplete-inputRoot", ".MuiAutocomplete-tag", ".MuiChip-deleteIcon"),
  library(".ant-select", ".ant-select-selection-item", ".ant-select-selection-item-remove"),
  library(".ui.dropdown", ".ui.dropdown > .ui.label", ".delete.icon"), // Semantic UI
  tomSelect,
  unnamedList,
  rolelessList,
  bareList,
  plainList,
  observed,
];

/** The answer of the first adapter that knows the field and has one. None means that nothing may be clicked. */
export function ask<Job extends keyof Answers>(job: Job, field: Element): Answers[Job][] {
  for (const adapter of ADAPTERS) {
    const jobs: Jobs = adapter;
    const answer = jobs[job] && adapter.detect(field) ? jobs[job](field) : [];
    if (answer.length > 0) return answer;
  }
  return [];
}
