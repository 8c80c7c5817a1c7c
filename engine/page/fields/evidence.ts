import { contains, focusedElement, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { chipsBeside } from "./chips.ts";
import { otherLists } from "./plain-lists.ts";
import { comboboxOf, listsOf, OPTIONS, shownIn } from "./widget.ts";

export const POPUP_ENTRIES = `${OPTIONS},[role=treeitem]`;
export const ROLELESS_OPTIONS = "li,[data-value],[role=menuitem],[role=treeitem],[role=row]";

/** What has been seen of the dropdown that is being worked. It stands in for the markup that a page leaves out. */
export const evidence = {
  /** The entries that were shown before it was opened, and their lists. */
  shownBefore: new WeakSet<Element>(),
  fieldsBefore: new WeakSet<Element>(),
  /** Set for a dropdown without roles: the words of the lists that were shown before. */
  listsBefore: undefined as Set<string> | undefined,
  chipLabelsBefore: new Set<string>(),
  /** By the label of each option that its list has shown: whether that may be chosen, as far as the list says. */
  mayBeChosen: new Map<string, boolean>(),
  /** The labels of the options that were found for the wanted values. */
  matched: new Set<string>(),
  /** Its list has marked several choices, or a chip was proven to be one, so look-alikes can be passed over. */
  knowsChoices: false,
  /** The shapes of the chips that were proven to be its own, by their row. They outlast the chips. */
  chipShapes: new WeakMap<Element, string>(),
};

export function beginEvidence(field: Element): void {
  const roleless = shownIn([comboboxOf(field), ...listsOf(field)], ROLELESS_OPTIONS);
  const entries = [...queryKnown(POPUP_ENTRIES).filter(isShown), ...roleless];
  // A field that has the focus may have its list open already, and will draw new entries into it.
  const hasFocus = contains(comboboxOf(field), focusedElement() ?? document);
  const lists = hasFocus ? [] : entries.flatMap((entry) => entry.parentElement ?? []);
  evidence.shownBefore = new WeakSet([...entries, ...lists]);
  evidence.fieldsBefore = new WeakSet(hasFocus ? [] : queryKnown("[role=combobox]").filter(isShown));
  const hasNoRoles = !field.matches("input,[role=combobox],[role=listbox]") && listsOf(field).length === 0;
  evidence.listsBefore = hasNoRoles ? otherLists(field) : undefined;
  evidence.chipLabelsBefore = new Set(chipsBeside(field).map(({ label }) => label));
  evidence.mayBeChosen.clear();
  evidence.matched.clear();
  evidence.knowsChoices = false;
  evidence.chipShapes = new WeakMap();
}

export function hasAppeared(entry: Element): boolean {
  return !evidence.shownBefore.has(entry) && !evidence.shownBefore.has(entry.parentElement ?? entry);
}
