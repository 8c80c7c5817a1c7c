import { perRun } from "../dom/per-run.ts";

// Asking an element for its `::before` makes the browser match every style rule again, which would double a walk's
// cost. So a long walk reads the style sheets once instead, and asks only the elements that they give content to.

const MIN_QUESTIONS = 200;
const PSEUDO = /::(before|after|marker)/g;
const NO_TEXT = /^(|none|normal|"\s*"|"\p{Co}")$/u;

/** Throws for a sheet of another site, and for a rule whose selector means nothing out of its place. */
function* selectorsIn(rules: CSSRuleList, parent?: string): Generator<string> {
  for (const rule of rules) {
    if (rule instanceof CSSImportRule && rule.styleSheet) yield* selectorsIn(rule.styleSheet.cssRules);
    const own = rule instanceof CSSStyleRule ? rule : undefined;
    const writes = "style" in rule && !NO_TEXT.test((rule.style as CSSStyleDeclaration).content);
    const inner = "cssRules" in rule ? (rule.cssRules as CSSRuleList) : undefined;
    if (!writes && !inner?.length) continue;
    if (rule instanceof CSSScopeRule) throw new Error("The selectors of a scope cannot be tried on the document.");
    const selector = own ? own.selectorText.replaceAll("&", () => `:is(${parent ?? ":root"})`) : parent;
    if (writes && selector) yield selector.replace(PSEUDO, ":is(*)");
    if (inner && !(rule instanceof CSSKeyframesRule)) yield* selectorsIn(inner, selector);
  }
}

/** Undefined where the sheets cannot tell. */
const hostsIn = perRun((page: Document): Set<Element> | undefined => {
  try {
    const sheets = [...page.styleSheets, ...page.adoptedStyleSheets];
    const selectors = sheets.flatMap((sheet) => [...selectorsIn(sheet.cssRules)]);
    return new Set(selectors.length > 0 ? page.querySelectorAll(selectors.join(",")) : []);
  } catch {
    return undefined;
  }
});

function ruleCount(sheet: CSSStyleSheet): number {
  try {
    return sheet.cssRules.length;
  } catch {
    // With a sheet of another site, there is nothing for it but to ask.
    return Number.POSITIVE_INFINITY;
  }
}

/** Reading a rule costs about as much as asking once, so a short walk never reads the sheets. */
const allowanceIn = perRun((page: Document) => ({
  questions: [...page.styleSheets].reduce((sum, sheet) => sum + ruleCount(sheet), MIN_QUESTIONS),
}));

/** False only if no style gives the element text of its own. */
export function mayGenerate(element: Element): boolean {
  if (allowanceIn(document).questions-- > 0) return true;
  const hosts = hostsIn(document);
  if (!hosts || hosts.has(element)) return true;
  // A component's own sheets style its inside, its host and what it is given to show.
  return (
    element.getRootNode() !== document ||
    element.localName.includes("-") ||
    element.shadowRoot !== null ||
    element.assignedSlot !== null
  );
}
