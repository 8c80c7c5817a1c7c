// A selector matches only elements that have the class, id or tag of its last part. Filing rules under that key finds
// every rule that may match an element, and some that do not, without trying any of them.

const ANY_ELEMENT = "*";
const ANY_ATTRIBUTE = "[]";
const ESCAPE = /\\(?:[\da-f]{1,6} ?|.)/gis;
const INNERMOST_ARGUMENTS = /\([^()]*\)/g;
const NAME = String.raw`[\w\u0080-\uffff-]+`;
const CLASS_OR_ID = new RegExp(`[.#]${NAME}`);
const IDS = new RegExp(`#${NAME}`, "g");
const TAG = new RegExp(`^${NAME}(?=$|[:[])`);
/** Few elements are in one of these states, so they are looked up. Computed styles never tell of `:visited`. */
const PASSING_STATES = ":hover,:active,:focus,:focus-visible,:focus-within,:target";
const TELLS_NONE_APART = new RegExp(
  String.raw`::[\w-]+|(?:${PASSING_STATES.replaceAll(",", "|")}|:root|:link|:visited)(?![\w(-])`,
  "g",
);

/** Names that differ only in case or in an escaped sign share a key. */
function folded(text: string): string {
  return text.replace(ESCAPE, "_").toLowerCase();
}

/** The last part of each selector in a list that the browser has written out, without what is in its brackets. */
export function subjectsOf(selectors: string): string[] {
  let bare = folded(selectors)
    .replace(/"[^"]*"/g, "")
    .replace(/\[[^\]]*\]/g, ANY_ATTRIBUTE);
  for (let longer = ""; longer !== bare; ) [longer, bare] = [bare, bare.replace(INNERMOST_ARGUMENTS, "")];
  return bare.split(",").map((selector) => selector.slice(selector.lastIndexOf(" ") + 1));
}

/** The selectors go by nothing but the tags, classes and ids of an element and of those around it. */
export function goesByNames(selectors: string): boolean {
  return !/[^\w\s.#,>*-]/.test(folded(selectors).replace(TELLS_NONE_APART, ""));
}

export function idKeysIn(selectors: string): string[] {
  return folded(selectors).match(IDS) ?? [];
}

export function keyOfSubject(subject: string): string {
  const name = CLASS_OR_ID.exec(subject) ?? TAG.exec(subject);
  if (name) return name[0];
  if (subject.startsWith(":root")) return "html";
  return subject.includes(ANY_ATTRIBUTE) ? ANY_ATTRIBUTE : ANY_ELEMENT;
}

export function keyOfId(id: string): string {
  return `#${folded(CSS.escape(id))}`;
}

export function keysOf(element: Element): string[] {
  const classes = [...element.classList].map((name) => `.${folded(CSS.escape(name))}`);
  return [
    ANY_ELEMENT,
    element.localName,
    keyOfId(element.id),
    ...classes,
    ...(element.hasAttributes() ? [ANY_ATTRIBUTE] : []),
  ];
}
