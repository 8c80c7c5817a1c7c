import { perRun } from "../dom/per-run.ts";
import { shadowOf } from "../dom/tree.ts";
import { ANY_STYLING, type Aspect, BROWSER_ASPECTS, STYLELESS_ATTRIBUTE, type Styling } from "./aspects.ts";
import { keyOfId, keysOf } from "./selector-keys.ts";
import { StyleRules } from "./style-rules.ts";

// Reading computed styles is most of a walk's cost, and most of them say nothing new. So a long walk reads the style
// sheets once, and asks each element only for what something may have set on it. In doubt, it asks for everything.

const MIN_ELEMENTS = 50;

interface Sources {
  rules: StyleRules;
  animated: Set<Element | null>;
  /** By tag, then by class attribute, which is undefined for an element without any attribute. */
  stylings: Map<string, Map<string | undefined, Styling>>;
}

function readSources(page: Document): Sources | undefined {
  try {
    const rules = new StyleRules(page);
    const targets = page.getAnimations().map(({ effect }) => (effect instanceof KeyframeEffect ? effect.target : null));
    return { rules, animated: new Set(targets), stylings: new Map() };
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
const walkOf = perRun((page: Document): { elementsToGo: number; sources?: Sources } => ({
  elementsToGo: [...page.styleSheets].reduce((sum, sheet) => sum + ruleCount(sheet), MIN_ELEMENTS),
}));

/** A component's own sheets style its inside, its host and what it is given to show. */
function touchesComponent(element: Element, parent: Element | null): boolean {
  return (
    !parent || shadowOf(element) !== undefined || shadowOf(parent) !== undefined || element.getRootNode() !== document
  );
}

function byTagAndClass(element: Element, classes: string | undefined, own: Aspect[], sources: Sources): Styling {
  const { localName } = element;
  let ofTag = sources.stylings.get(localName);
  if (!ofTag) {
    ofTag = new Map();
    sources.stylings.set(localName, ofTag);
  }
  let styling = ofTag.get(classes);
  if (!styling) {
    styling = new Set([...own, ...keysOf(element).flatMap((key) => [...(sources.rules.aspectsUnder(key) ?? [])])]);
    ofTag.set(classes, styling);
  }
  return styling;
}

function stylingFrom(element: Element, sources: Sources): Styling {
  const own = BROWSER_ASPECTS.get(element.localName);
  if (!own || !(element instanceof HTMLElement) || sources.animated.has(element)) return ANY_STYLING;
  const parent = element.parentElement;
  // Such elements as `<details>` put a box of their own between themselves and their children.
  if (!BROWSER_ASPECTS.has(parent?.localName ?? "") || touchesComponent(element, parent)) return ANY_STYLING;
  if (!element.hasAttributes()) return byTagAndClass(element, undefined, own, sources);
  const names = element.getAttributeNames();
  if (!names.every((name) => STYLELESS_ATTRIBUTE.test(name))) return ANY_STYLING;
  const styling = byTagAndClass(element, element.className, own, sources);
  const byId = names.includes("id") && sources.rules.aspectsUnder(keyOfId(element.id));
  return byId ? new Set([...styling, ...byId]) : styling;
}

export function stylingOf(element: Element): Styling {
  const walk = walkOf(document);
  if (walk.elementsToGo-- === 0) walk.sources = readSources(document);
  return walk.sources ? stylingFrom(element, walk.sources) : ANY_STYLING;
}

/** False only if no style gives the element text of its own. Asking makes the browser match every rule again. */
export function mayGenerate(element: Element, styling: Styling): boolean {
  if (!styling.has("content")) return false;
  const { sources } = walkOf(document);
  if (!sources || element.localName.includes("-") || touchesComponent(element, element.parentElement)) return true;
  return sources.rules.writesOn(element);
}
