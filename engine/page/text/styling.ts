import { perRun } from "../dom/per-run.ts";
import { shadowOf } from "../dom/tree.ts";
import type { Markup } from "../elements/markup.ts";
import { ANY_STYLING, BROWSER_ASPECTS, STYLELESS_ATTRIBUTE, type Styling, stylingWith } from "./aspects.ts";
import type { Look } from "./look.ts";
import { keyOfId, keysOf } from "./selector-keys.ts";
import { StyleRules } from "./style-rules.ts";

// Reading computed styles is most of a walk's cost, and most of them say nothing new. So a long walk reads the style
// sheets once, and asks each element only for what something may have set on it. In doubt, it asks for everything.

const MIN_ELEMENTS = 50;
/** What is active or has the focus is among these. */
const STIRRED = ":hover,:focus-within,:target";

/** With more to try on each element, asking for its style is cheaper. */
const MAX_PARTICULARS = 6;

/** Elements with one tag and the same classes. Those that match the same of its `particulars` have one styling. */
interface Kind {
  particulars: string[];
  stylings: Map<number, Styling>;
}

interface Sources {
  rules: StyleRules;
  /** What an animation or a state such as `:hover` may be styling now. */
  stirred: Set<Element | null>;
  /** By what its elements have in common. */
  kinds: Map<Markup | string, Kind>;
}

function readSources(page: Document): Sources | undefined {
  try {
    const rules = new StyleRules(page);
    const targets = page.getAnimations().map(({ effect }) => (effect instanceof KeyframeEffect ? effect.target : null));
    return { rules, stirred: new Set([...targets, ...page.querySelectorAll(STIRRED)]), kinds: new Map() };
  } catch {
    return undefined;
  }
}

function ruleCount(sheet: CSSStyleSheet): number {
  try {
    return sheet.cssRules.length;
  } catch {
    // With a sheet of another site, there is nothing for it but to ask.
    return Number.POSITIVE_INFINITY;
  }
}

/** Reading a rule costs about as much as it saves on one element, so a short walk never reads the sheets. */
const thisWalk = perRun((): { elementsToGo: number; sources?: Sources } => ({
  elementsToGo: [...document.styleSheets].reduce((sum, sheet) => sum + ruleCount(sheet), MIN_ELEMENTS),
}));

/** A component's own sheets style its inside and what it is given to show. */
function isOutsideComponents(parent: Element | null): parent is Element {
  return parent !== null && !shadowOf(parent) && parent.getRootNode() === document;
}

/** Such elements as `<details>` put a box of their own between themselves and their children. */
function passesStyleOn(parent: Element | null, outer: Look | undefined): boolean {
  if (outer?.element === parent && outer.styling !== ANY_STYLING) return true;
  return isOutsideComponents(parent) && BROWSER_ASPECTS.has(parent.localName);
}

function stylingByRules(element: Element, { tag, others }: Markup, { rules }: Sources, isApart: boolean): Styling {
  const own = BROWSER_ASPECTS.get(tag);
  if (!own || !others.every((name) => STYLELESS_ATTRIBUTE.test(name))) return ANY_STYLING;
  const filed = keysOf(element).flatMap((key) => rules.aspectsUnder(key) ?? []);
  return stylingWith(
    (aspect) => (isApart && aspect === "apart") || own.includes(aspect) || filed.some((aspects) => aspects.has(aspect)),
  );
}

function kindOf(element: Element, likeness: Markup | string, { rules, kinds }: Sources): Kind {
  let kind = kinds.get(likeness);
  if (!kind) {
    kind = { particulars: keysOf(element).flatMap((key) => rules.particularsUnder(key)), stylings: new Map() };
    kinds.set(likeness, kind);
  }
  return kind;
}

function stylingFrom(element: Element, markup: Markup, sources: Sources): Styling {
  if (!(element instanceof HTMLElement) || sources.stirred.has(element) || shadowOf(element)) return ANY_STYLING;
  const { tag, classes, others } = markup;
  const isNamed = others.includes("id") && sources.rules.knows(keyOfId(element.id));
  if (isNamed) return stylingByRules(element, markup, sources, true);
  const { particulars, stylings } = kindOf(
    element,
    others.length === 0 ? markup : `${tag} ${others} ${classes}`,
    sources,
  );
  const isApart = particulars.length > MAX_PARTICULARS;
  const matched = isApart ? 0 : particulars.reduce((bits, selector) => bits * 2 + Number(element.matches(selector)), 0);
  let styling = stylings.get(matched);
  if (!styling) {
    styling = stylingByRules(element, markup, sources, isApart);
    stylings.set(matched, styling);
  }
  return styling;
}

export function stylingOf(element: Element, markup: Markup, outer: Look | undefined): Styling {
  const walk = thisWalk();
  if (walk.elementsToGo-- === 0) walk.sources = readSources(document);
  return walk.sources && passesStyleOn(element.parentElement, outer)
    ? stylingFrom(element, markup, walk.sources)
    : ANY_STYLING;
}

/** False only if no style gives the element text of its own. Asking makes the browser match every rule again. */
export function mayGenerate(element: Element, styling: Styling): boolean {
  if (!styling.content) return false;
  const { sources } = thisWalk();
  if (!sources || element.localName.includes("-") || shadowOf(element)) return true;
  return !isOutsideComponents(element.parentElement) || sources.rules.writesOn(element);
}
