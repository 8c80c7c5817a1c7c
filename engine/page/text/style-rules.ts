import { type Aspect, aspectsSetBy, SHARED_ASPECTS } from "./aspects.ts";
import { goesByNames, idKeysIn, keyOfSubject, subjectsOf } from "./selector-keys.ts";

const PSEUDO = /::(before|after|marker)/g;
const NO_TEXT = /^(|none|normal|"\s*"|"\p{Co}")$/u;
/** Most sheets give these to all kinds of elements, and none of them hides a text or changes what it says. */
const HARMLESS = [
  "margin-bottom:",
  String.raw`margin-top: [\d.]+[a-z]*;`,
  String.raw`margin[\w-]*:(?: \d{1,3}px| \d(?:\.\d+)?r?em)+;`,
  "vertical-align: (?:baseline|top|middle|bottom);",
  "text-decoration: (?:none|underline);",
].join("|");
const PROPERTY_NAME = new RegExp(String.raw`(?:^|; )(?!${HARMLESS})[\w-]+(?=:)`, "g");
/** A namespace's prefix and `:scope` mean something else to `matches`, or nothing. */
const ONLY_IN_SHEET = /\|(?!=)|:scope/;
const VALUE_BY_ELEMENT = /attr\(|sibling-|random|\dcq/i;

/** What a rule stands in, where that has a say in which elements it matches. */
type Condition = "scope" | "container" | undefined;

/** What the document's style sheets can set, and on which elements. */
export class StyleRules {
  private readonly aspectsByKey = new Map<string, Set<Aspect>>();
  /** The selectors that tell like elements apart, and that can be tried on each to see which way. */
  private readonly particularsByKey = new Map<string, Set<string>>();
  private readonly aspectsByProperty = new Map<string, Aspect[]>();
  private readonly writers: string[] = [];
  private readonly anyWriter: string;

  /** Throws for a sheet of another site, and for a selector that means nothing out of its place. */
  constructor(page: Document) {
    for (const sheet of [...page.styleSheets, ...page.adoptedStyleSheets]) this.read(sheet.cssRules);
    this.anyWriter = this.writers.join(",") || ":not(*)";
    this.writesOn(page.documentElement);
  }

  aspectsUnder(key: string): ReadonlySet<Aspect> | undefined {
    return this.aspectsByKey.get(key);
  }

  knows(key: string): boolean {
    return this.aspectsByKey.has(key) || this.particularsByKey.has(key);
  }

  particularsUnder(key: string): string[] {
    return [...(this.particularsByKey.get(key) ?? [])];
  }

  /** A rule gives text to the element's `::before`, `::after` or `::marker`. */
  writesOn(element: Element): boolean {
    return element.matches(this.anyWriter);
  }

  private read(rules: CSSRuleList, parent?: string, condition?: Condition): void {
    for (let index = 0, count = rules.length; index < count; index++) {
      const rule = rules[index];
      if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) continue;
      if (rule instanceof CSSStyleRule) {
        const { selectorText, style, cssRules } = rule;
        const selector = selectorText.replace(/\\.|"(?:[^"\\]|\\.)*"|&/g, (part) =>
          part === "&" ? `:is(${parent ?? ":root"})` : part,
        );
        this.note(selector, style, condition);
        this.read(cssRules, selector, condition);
      } else if (rule instanceof CSSImportRule) {
        if (rule.styleSheet) this.read(rule.styleSheet.cssRules, parent, condition);
      } else if (rule instanceof CSSScopeRule) this.read(rule.cssRules, "*", "scope");
      else if (rule instanceof CSSContainerRule) this.read(rule.cssRules, parent, condition ?? "container");
      else if (rule instanceof CSSConditionRule || rule instanceof CSSLayerBlockRule)
        this.read(rule.cssRules, parent, condition);
      else if (rule && parent && "style" in rule) this.note(parent, rule.style as CSSStyleDeclaration, condition);
      else if (rule && parent) this.file(parent, aspectsSetBy("all"));
      else if (rule instanceof CSSGroupingRule) this.read(rule.cssRules, parent, condition);
    }
  }

  private note(selector: string, style: CSSStyleDeclaration, condition: Condition): void {
    const { cssText } = style;
    const aspects = new Set<Aspect>();
    for (const property of cssText.match(PROPERTY_NAME) ?? [])
      for (const aspect of this.aspectsOf(property)) aspects.add(aspect);
    if (aspects.has("content") && NO_TEXT.test(style.content)) aspects.delete("content");
    // The selectors of a scope cannot be tried on the document.
    if (aspects.has("content")) this.writers.push(condition === "scope" ? "*" : selector.replace(PSEUDO, ":is(*)"));
    const setsDisplay = aspects.delete("display");
    const isShared = setsDisplay || cssText.includes("--") || SHARED_ASPECTS.some((aspect) => aspects.has(aspect));
    if (!isShared && aspects.size === 0) return;
    if (condition || VALUE_BY_ELEMENT.test(cssText) || ONLY_IN_SHEET.test(selector)) aspects.add("apart");
    // An element whose id has a key is like no other, and nor is anything in it.
    else if (goesByNames(selector)) for (const key of idKeysIn(selector)) this.file(key, []);
    else if (isShared) this.fileParticular(selector);
    if (aspects.size > 0) this.file(selector, [...aspects]);
  }

  private fileParticular(selector: string): void {
    for (const key of subjectsOf(selector).map(keyOfSubject))
      this.particularsByKey.set(key, (this.particularsByKey.get(key) ?? new Set()).add(selector));
  }

  private aspectsOf(property: string): Aspect[] {
    const aspects = this.aspectsByProperty.get(property) ?? aspectsSetBy(property.replace("; ", ""));
    this.aspectsByProperty.set(property, aspects);
    return aspects;
  }

  private file(selector: string, aspects: Aspect[]): void {
    for (const subject of subjectsOf(selector)) {
      const key = keyOfSubject(subject);
      const filed = this.aspectsByKey.get(key) ?? new Set();
      this.aspectsByKey.set(key, filed);
      // A rule for a pseudo-element leaves the element's own style alone.
      for (const aspect of aspects) if (aspect === "content" || !subject.includes("::")) filed.add(aspect);
    }
  }
}
