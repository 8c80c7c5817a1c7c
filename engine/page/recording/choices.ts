import type { SeenStep } from "@hermes-tabs/shared-protocol";
import { allElements, closest, contains, parentOf } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { givenName } from "../elements/names.ts";
import { roleOf } from "../elements/roles.ts";
import { floaterOf, isControl, pathOf } from "./match.ts";
import type { Opener, Revelations } from "./revelations.ts";
import { essenceOf, isField, labelOf, piecesOf, sectionOf, textOf } from "./wording.ts";

const OPTION_ROLES = ["option", "menuitemradio", "menuitemcheckbox"];
const PROMPT_TO_CHOOSE = /^\W*(select|choose|pick|please|none|any|bitte|\w*wählen)\b|^\W*$/i;
/** A row's own buttons come into view this few levels from the part of it that is pointed at. */
const MAX_ROW_LEVELS = 3;
const MAX_HOVERS = 4;

export function namesOfOpener(element: Element): Opener["names"] {
  const own = isField(element) ? "" : textOf(element);
  const given = givenName(element);
  return { own, label: given && given !== own ? given : labelOf(element) };
}

function likeSiblingsOf(item: Element, root: Element): Element[] {
  const kind = item.classList[0];
  const isLike = (each: Element): boolean =>
    each.localName === item.localName && roleOf(each) === roleOf(item) && (!kind || each.classList.contains(kind));
  return allElements(root).filter(
    (each) => !each.contains(item) && !item.contains(each) && isLike(each) && textOf(each),
  );
}

/** A list of commands or of links is no choice of a value. */
function isListLine(target: Element, root: Element): boolean {
  const floater = floaterOf(target);
  const isInDialog = floater?.matches("dialog,[role=dialog],[role=alertdialog]") || floater?.querySelector("form");
  const leadsOn = ["button", "menuitem", "tab"].includes(roleOf(target)) || pathOf(target) !== "";
  if (!floater || isInDialog || isField(target) || (leadsOn && !target.matches("[data-value]"))) return false;
  return (contains(root, floater) || contains(floater, root)) && likeSiblingsOf(target, floater).length > 0;
}

function groupOfRadio(radio: Element): string {
  const group = closest(radio, (each) => each.matches("fieldset,[role=radiogroup]"));
  const name = radio.getAttribute("name") ?? "";
  return (group && (givenName(group) || labelOf(group))) || name || sectionOf(radio) || "choice";
}

/** What makes an element one of several to choose from, if anything does. */
export function choiceOf(target: Element, revelations: Revelations): Partial<SeenStep> {
  const pieces = piecesOf(target);
  const role = roleOf(target);
  if (role === "radio") return { pieces, group: groupOfRadio(target) };
  const origin = revelations.originOf(target);
  const floats = floaterOf(target) ? true : undefined;
  if (!OPTION_ROLES.includes(role) && !(origin?.opener.names && isListLine(target, origin.root))) return { pieces };
  const { own = "", label = "" } = origin?.opener.names ?? {};
  const list = closest(target, (each) => each.matches("[role=listbox],[role=menu]"));
  const lines = [target, ...likeSiblingsOf(target, origin?.root ?? list ?? target)];
  const showsValue =
    PROMPT_TO_CHOOSE.test(own) || lines.some((line) => essenceOf(own).includes(essenceOf(textOf(line))));
  const group = (showsValue ? label || own : own) || (list && givenName(list)) || "choice";
  // Lines that begin alike are chosen by their whole text.
  const isTold = !lines.slice(1).some((line) => piecesOf(line).includes(pieces[0] ?? ""));
  return { pieces: isTold ? pieces : undefined, group, floats };
}

function sharedRow(root: Element, hovered: Element): Element | undefined {
  let row: Element | undefined = hovered;
  for (let level = 0; row && level <= MAX_ROW_LEVELS; level++, row = parentOf(row))
    if (contains(row, root)) return row === document.body ? undefined : row;
  return undefined;
}

/** The elements that had to be pointed at, one after the other, to bring this one into view. */
export function hoversFor(target: Element, revelations: Revelations, depth = 0): Element[] {
  const origin = revelations.originOf(target);
  if (origin?.opener.how !== "hover" || !isShown(origin.opener.element) || depth >= MAX_HOVERS) return [];
  const { root, opener } = origin;
  const floater = floaterOf(target);
  const row = sharedRow(root, opener.element);
  if (!row && !(floater && contains(root, floater))) return [];
  // What holds the menu has other words while that is open, so its first own words stand for it.
  const isWorded = (each: Element): boolean =>
    !contains(root, each) && [...each.childNodes].some((node) => node instanceof Text && /\p{L}/u.test(node.data));
  const isPlain = !contains(opener.element, root) && (isControl(opener.element) || !row);
  const hovered = isPlain ? opener.element : (allElements(row).filter(isShown).find(isWorded) ?? opener.element);
  return [...hoversFor(hovered, revelations, depth + 1), hovered];
}
