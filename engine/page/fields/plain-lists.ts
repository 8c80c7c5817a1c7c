import { allElements, closest, contains, hasFewerElementsThan, parentOf } from "../dom/tree.ts";
import { isShown, isVisible } from "../dom/visibility.ts";
import { hasListener, roleOf, takesClicks } from "../elements/roles.ts";
import { labelOf } from "./widget.ts";

// A dropdown with no roles at all: a box that takes a click, and lines that take one.

const DROPDOWN_NAME = /select|dropdown|picker|combo|choose/i;
const ARROWS = "[class*=chevron],[class*=caret],[class*=arrow]";
const COMMAND =
  /^\W*(delete|remove|save|submit|send|pay|buy|order|confirm|cancel|discard|archive|clear|reset|(log|sign) ?out|löschen|entfernen|speichern|senden)\b/i;
const MAYBE_COMMAND =
  /^\W*(accept|approve|apply|block|close|create|decline|deploy|disable|enable|export|import|mark|merge|print|publish|reject|restart|retry|run|start|stop)\b/i;
const WAYS_ELSEWHERE = "a,nav,[role=navigation]";
const MAX_BOX_PARTS = 400;
const MAX_LINE_PARTS = 15;

function looksLikeDropdown(element: Element): boolean {
  const names = [element, element.parentElement].map((each) => `${each?.id} ${each?.getAttribute("class")}`).join(" ");
  const hasArrow = /[▾▼⌄˅⏷▿∨]/.test(element.textContent) || element.querySelector(ARROWS) !== null;
  return element.matches("[aria-haspopup],[aria-expanded]") || DROPDOWN_NAME.test(names) || hasArrow;
}

/** A click on it is a guess, so it must not look as if it did anything else. */
export function isPlainDropdown(element: Element): boolean {
  const role = roleOf(element);
  if (!hasFewerElementsThan(element, MAX_BOX_PARTS) || !isShown(element) || COMMAND.test(labelOf(element)))
    return false;
  const actsByItself = (each: Element): boolean =>
    each instanceof HTMLLabelElement
      ? each.control !== null
      : each.matches("a[href]:not([href^='#']),input,[type=submit]");
  if (closest(element, actsByItself)) return false;
  if (
    role === "button" ||
    MAYBE_COMMAND.test(labelOf(element)) ||
    closest(element, (each) => each.matches(WAYS_ELSEWHERE))
  )
    return looksLikeDropdown(element);
  return role === "" && takesClicks(element);
}

function linesIn(list: Element): Element[] {
  if (list.childElementCount === 0 || !isVisible(list)) return [];
  const isLine = (child: Element): boolean =>
    hasFewerElementsThan(child, MAX_LINE_PARTS) &&
    !child.matches("input,select,textarea,a[href]:not([href^='#'])") &&
    child.textContent.trim() !== "" &&
    (takesClicks(child) || child.matches("[data-value]") || (hasListener(list) && isFloating(list))) &&
    isShown(child);
  const [lines = []] = [...Map.groupBy([...list.children].filter(isLine), ({ localName }) => localName).values()].sort(
    (one, other) => other.length - one.length,
  );
  return lines.length > 1 || (lines.length === 1 && isFloating(list)) ? lines : [];
}

function isFloating(element: Element): boolean {
  return /absolute|fixed/.test(getComputedStyle(element).position);
}

function wordsOf(lines: Element[]): string {
  return lines.map(({ textContent }) => textContent.trim()).join("\n");
}

function shownLists(): { list: Element; lines: Element[] }[] {
  return allElements()
    .map((list) => ({ list, lines: linesIn(list) }))
    .filter(({ lines }) => lines.length > 0);
}

/** By their words, since a page may redraw all of itself when the box opens. The box's own may be open already. */
export function otherLists(box: Element): Set<string> {
  const isOwn = (list: Element): boolean => {
    const floater = closest(list, isFloating);
    return floater !== undefined && !contains(floater, box) && [box, parentOf(box)].includes(parentOf(floater));
  };
  return new Set(shownLists().flatMap(({ list, lines }) => (isOwn(list) ? [] : wordsOf(lines))));
}

/** The lines of the lists that were not there before, and that lie over the page or right beside the box. */
export function linesOpenedBy(box: Element, others: Set<string>): Element[] {
  const isNear = (list: Element): boolean =>
    closest(list, (each) => isFloating(each) && !contains(each, box)) !== undefined ||
    (list !== box && contains(parentOf(box) ?? box, list));
  return shownLists().flatMap(({ list, lines }) =>
    !others.has(wordsOf(lines)) && isNear(list) && !lines.some((line) => contains(line, box)) ? lines : [],
  );
}
