import type { Clues } from "@hermes-tabs/shared-protocol";
import { idOf } from "../dom/ids.ts";
import { hintFor } from "../elements/names.ts";
import { roleOf } from "../elements/roles.ts";
import { isControl, lookAlikes, matchClues, pathOf } from "./match.ts";
import { isSameKindOfPath, withoutDates } from "./steady.ts";
import { essenceOf, isField, labelOf, nameOf, sectionOf, surroundingsOf, textOf } from "./wording.ts";

const MAX_TRIED_TEXTS = 3;

/** A path within the element's own document or shadow root. */
function selectorOf(element: Element): string {
  const { id, localName, parentElement } = element;
  const root = element.getRootNode() as ParentNode;
  const name = element.getAttribute("name");
  const short = [id && `#${CSS.escape(id)}`, name && `${localName}[name=${JSON.stringify(name)}]`].find(
    (selector) => selector && root.querySelectorAll(selector).length === 1,
  );
  if (short) return short;
  const siblings = [...(element.parentNode?.children ?? [])].filter((sibling) => sibling.localName === localName);
  const own = CSS.escape(localName) + (siblings.length > 1 ? `:nth-of-type(${siblings.indexOf(element) + 1})` : "");
  return parentElement && localName !== "body" ? `${selectorOf(parentElement)} > ${own}` : own;
}

/** The fewest texts that set the element apart from its twins. Words go before numbers, which may be positions. */
function contextOf(element: Element, clues: Clues): string[] {
  const { href } = element as HTMLAnchorElement;
  // Links to one place are interchangeable, and a link to another kind of page is no twin.
  const isRival = (twin: Element): boolean =>
    !clues.href || (isSameKindOfPath(clues.href, pathOf(twin)) && (twin as HTMLAnchorElement).href !== href);
  const twins = lookAlikes(clues, isField(element)).elements.filter((twin) => twin !== element && isRival(twin));
  if (twins.length === 0) return [];
  const [own = [], ...others] = surroundingsOf([element, ...twins]);
  const hasWords = (text: string): number => Number(/\p{L}/u.test(withoutDates(text)));
  const context: string[] = [];
  let rivals = others.map((texts) => new Set(texts.map(essenceOf)));
  for (const text of own.sort((one, other) => hasWords(other) - hasWords(one))) {
    const remaining = rivals.filter((texts) => texts.has(essenceOf(text)));
    if (remaining.length < rivals.length) context.push(text);
    rivals = remaining;
  }
  if (context.every(hasWords)) return context;
  // Words that a twin has too may still do, where other clues tell the two apart.
  const suffices = (text: string): boolean =>
    matchClues({ ...clues, context: [text] }, isField(element))
      .map(({ id }) => id)
      .join() === String(idOf(element));
  const words = own.filter(hasWords).slice(0, MAX_TRIED_TEXTS).find(suffices);
  return words ? [words] : context;
}

function withoutBlanks(clues: Clues): Clues {
  return Object.fromEntries(Object.entries(clues).filter(([, clue]) => clue === true || (clue && clue.length > 0)));
}

export function cluesOf(element: Element): Clues {
  const name = nameOf(element);
  const label = !name && isField(element) ? labelOf(element) : "";
  const clues = withoutBlanks({
    role: isControl(element) ? roleOf(element) : "",
    name,
    text: isField(element) ? "" : textOf(element),
    label,
    section: sectionOf(element),
    field: element.getAttribute("name") ?? "",
    href: pathOf(element),
    hint: name || label || !isControl(element) ? "" : hintFor(element),
    tag: element.localName,
    selector: selectorOf(element),
  });
  return withoutBlanks({ ...clues, context: contextOf(element, clues) });
}
