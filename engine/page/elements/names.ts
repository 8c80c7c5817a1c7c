import { childrenOf, collapseSpace, isElement } from "../dom/tree.ts";
import { isMasked, isSecret } from "./secrets.ts";
import { isStyleClass, withoutHashes } from "./style-classes.ts";

// Not dom-accessibility-api: the standard algorithm puts the value of a field into the name that its label gives,
// and sees no closed shadow root.

const NO_LABEL_TEXT = ["input", "select", "textarea", "script", "style", "template", "noscript"];
const MAX_LABEL_DEPTH = 40;

/** What a label reads as. Fields in it are left out, so that no value can pass into a name. */
function textOf(node: Node, hiddenToo: boolean, depth: number): string {
  if (!isElement(node)) return node instanceof Text ? node.data : "";
  if (NO_LABEL_TEXT.includes(node.localName) || depth > MAX_LABEL_DEPTH) return " ";
  const style = getComputedStyle(node);
  if (
    isMasked(style) ||
    (node.hasAttribute("contenteditable") && isSecret(node)) ||
    (!hiddenToo && (style.display === "none" || style.visibility === "hidden"))
  )
    return "";
  // Tooltip libraries put their text in a label's `aria-label`, but a person knows the field by what the label shows.
  const showsText = node.localName === "label" && /\S/.test(node.textContent ?? "");
  const text =
    (!showsText && node.getAttribute("aria-label")) ||
    node.getAttribute("alt") ||
    childrenOf(node)
      .map((child) => textOf(child, hiddenToo, depth + 1))
      .join("");
  return style.display === "inline" && node.localName !== "br" ? text : ` ${text} `;
}

export function textOfAll(elements: Iterable<Element>): string {
  // A label that is hidden as a whole is still meant for screen readers.
  const texts = [...elements].map((element) => collapseSpace(textOf(element, !element.checkVisibility(), 0)));
  return collapseSpace([...new Set(texts)].join(" "));
}

export function elementsNamedBy(element: Element, attribute: string): Element[] {
  const scope = element.getRootNode() as Document | ShadowRoot;
  return (element.getAttribute(attribute)?.split(/\s+/) ?? []).flatMap((id) => scope.getElementById?.(id) ?? []);
}

/** Kept for one run of our code, during which the page cannot change. */
const labelIndexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();

/** `element.labels` searches the whole document for each field, which makes a walk quadratic. */
export function labelsOf(element: Element): HTMLLabelElement[] {
  if (!("labels" in element)) return [];
  if (!element.id) {
    const around = element.closest("label");
    return around?.control?.isSameNode(element) ? [around] : [];
  }
  const root = element.getRootNode() as Document | ShadowRoot;
  let index = labelIndexes.get(root);
  if (!index) {
    index = Map.groupBy(root.querySelectorAll("label"), (label) => label.control);
    labelIndexes.set(root, index);
    queueMicrotask(() => labelIndexes.delete(root));
  }
  return index.get(element) ?? [];
}

export function hasAriaName(element: Element): boolean {
  return element.hasAttribute("aria-label") || element.hasAttribute("aria-labelledby");
}

function nativeName(element: Element): string {
  const labels = labelsOf(element);
  if (labels.length > 0) return textOfAll(labels);
  if (element instanceof HTMLInputElement && ["button", "submit", "reset"].includes(element.type)) {
    return element.value || { submit: "Submit", reset: "Reset" }[element.type] || "";
  }
  if (element instanceof HTMLOptionElement) return element.label;
  if (element instanceof SVGElement) return element.querySelector(":scope > title")?.textContent ?? "";
  if (element instanceof HTMLFieldSetElement) return textOfAll(element.querySelectorAll(":scope > legend"));
  return element.getAttribute("alt") ?? "";
}

/** The name that the author gave, as opposed to the text inside. */
export function givenName(element: Element): string {
  return (
    (element.hasAttribute("aria-labelledby") && textOfAll(elementsNamedBy(element, "aria-labelledby"))) ||
    collapseSpace(element.getAttribute("aria-label") ?? "") ||
    collapseSpace(nativeName(element))
  );
}

function generatedText(element: Element): string {
  const contents = ["::before", "::after"].map(
    (pseudo) => /^"([^"]*)"$/.exec(getComputedStyle(element, pseudo).content)?.[1],
  );
  // Icon fonts draw from the private use area, which reads as nothing.
  return contents.join("").replace(/\p{Co}/gu, "");
}

const PLACEHOLDERS = ["placeholder", "aria-placeholder", "data-placeholder"];
const TOOLTIPS = ["tooltip-content", "tooltip", "tip", "title", "original-title", "bs-title", "bs-original-title"].map(
  (name) => `data-${name}`,
);

export function fallbackName(element: Element): string {
  const valuesOf = (each: Element, names: string[]): string[] => names.flatMap((name) => each.getAttribute(name) || []);
  // Libraries put the tooltip on a wrapper, which a disabled button needs. A field is better known by its label.
  const wrapper = element.parentElement?.childNodes.length === 1 ? element.parentElement : undefined;
  const stated = [
    ...valuesOf(element, ["title", ...PLACEHOLDERS, ...TOOLTIPS]),
    ...(wrapper?.matches("span,div") && !element.matches("input,select,textarea")
      ? valuesOf(wrapper, ["title", ...TOOLTIPS])
      : []),
  ];
  // A title may be no more than a shortcut, such as "[F]".
  return collapseSpace(stated.find((text) => /\p{L}{2}/u.test(text)) ?? stated[0] ?? generatedText(element));
}

const NOISE =
  /^(fa[srlbd]?|bi|mdi|ui|js|btn|button|(ant|glyph|font)?icons?|svg|png|jpe?g|gif|webp|img|octicon|lucide|material|solid|regular|tw|css|sm|md|lg|xs|xl|root|mui|ant|radix|headlessui|default|ext|gen|enabled|disabled|active|inactive|checked|on|off)$/;

const MAX_ICONS = 8;
const MAX_HINT_WORDS = 4;
const MAX_WORDS_OF_NAME = 3;

/** A long class or id starts with its library and ends with what it is, even if that is only "button". */
function tellingWords(name: string): string[] {
  const parts = withoutHashes(name)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z0-9]+/);
  const words = parts.filter((part) => /^[a-z]{2,}$/.test(part) && !NOISE.test(part));
  if (words.length === 0 && parts.includes("x")) return ["x"];
  if (words.length >= MAX_WORDS_OF_NAME && parts.at(-1) === "button") words.push("button");
  return [...new Set(words)].slice(-MAX_WORDS_OF_NAME);
}

function hintWords(text: string | null | undefined): string {
  return [...new Set(text?.split(/\s+/).flatMap(tellingWords))].slice(0, MAX_HINT_WORDS).join(" ");
}

function withoutStyles(element: Element): string[] {
  return [...element.classList].filter((name) => !isStyleClass(name));
}

/** Twins share a class, which that of their wrappers may spell out: "port" in "port-input" and in "port-output". */
function classesOf(element: Element): string {
  const wrapper = [...(element.parentElement?.classList ?? [])];
  return withoutStyles(element)
    .map((own) => wrapper.find((outer) => outer.startsWith(`${own}-`)) ?? own)
    .join(" ");
}

function identifiersOf(element: Element): (string | null)[] {
  return ["name", "data-testid", "data-action", "id"].map((attribute) => element.getAttribute(attribute));
}

/** The hint for a dropdown that shows its choice. Its icon and classes would only say "dropdown". */
export function hintByIdentifier(element: Element): string {
  return identifiersOf(element).map(hintWords).find(Boolean) ?? "";
}

/** A guess at what a nameless control is for, from its icon, id or class. */
export function hintFor(element: Element): string {
  const icon = [...element.querySelectorAll("svg,img,i,[class*=icon]")]
    .slice(0, MAX_ICONS)
    .find((each) => each.checkVisibility());
  const source = icon?.querySelector("use")?.getAttribute("href") ?? icon?.getAttribute("src");
  const clues = [
    element.matches("[type=radio]") ? element.getAttribute("value") : undefined,
    icon?.getAttribute("title") ?? icon?.getAttribute("data-icon") ?? icon?.getAttribute("data-testid"),
    source?.startsWith("data:") ? undefined : source?.split(/[/#]/).at(-1),
    icon && withoutStyles(icon).join(" "),
    ...identifiersOf(element),
    classesOf(element),
    element.getAttribute("href"),
  ];
  return clues.map(hintWords).find(Boolean) ?? "";
}
