import type { Clues } from "@hermes-tabs/shared-protocol";
import { elementOf, idOf } from "../dom/ids.ts";
import { isOverlay } from "../dom/presence.ts";
import { allElements, closest, contains, hasFewerElementsThan, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { hintFor, labelsOf } from "../elements/names.ts";
import { FIELD_ROLES, isControlRole, isDisabled, roleOf } from "../elements/roles.ts";
import { isSecret, markSecret } from "../elements/secrets.ts";
import { mention } from "../outline/describe.ts";
import { essenceOf, isField, labelOf, nameOf, sectionOf, surroundingsOf, textOf } from "./wording.ts";

export interface Candidate {
  id: number;
  mention: string;
  /** It has the recorded role and name, and not merely something like them. */
  exact: boolean;
  disabled: boolean;
  secret: boolean;
}

type Test = (element: Element) => boolean;

const MAX_LISTED = 10;
/** A larger element is a container, whatever its text. */
export const MAX_PARTS = 30;
const TOGGLE_ROLES = ["checkbox", "radio", "switch"];

export function isControl(element: Element): boolean {
  return isControlRole(roleOf(element)) || element instanceof HTMLSelectElement;
}

export function pathOf(element: Element): string {
  const leadsAway = element instanceof HTMLAnchorElement && /^https?:/.test(element.href);
  return leadsAway && !element.getAttribute("href")?.startsWith("#") ? element.pathname : "";
}

function same(recorded: string | undefined, live: string | null): boolean {
  return Boolean(recorded) && essenceOf(recorded) === essenceOf(live ?? "");
}

/** A styled checkbox is hidden behind its label. */
function isThere(element: Element): boolean {
  const labels = TOGGLE_ROLES.includes(roleOf(element)) ? labelsOf(element) : [];
  return [element, ...labels].some(isShown) && !closest(element, isOverlay);
}

function selected(selector: string | undefined): Element[] {
  try {
    return selector ? queryKnown(selector) : [];
  } catch {
    return [];
  }
}

function innermost(elements: Element[]): Element[] {
  const outer = new Set<Element | null>(elements.map((element) => element.parentElement));
  return elements.filter((element) => !outer.has(element));
}

/** The elements that fit by themselves, by the best test that any passes. */
export function lookAlikes(clues: Clues, fills: boolean): { elements: Element[]; exact: boolean } {
  const { role, text, label, field, href, hint } = clues;
  const name = clues.name ?? text;
  const all = allElements();
  const wantsField = fills || FIELD_ROLES.has(role ?? "");
  const isToggle = (each: string): boolean => TOGGLE_ROLES.includes(each);
  const kin = all.filter((element) =>
    wantsField
      ? isField(element) && (!role || isToggle(role) === isToggle(roleOf(element)))
      : isControl(element) && (!role || (!element.matches("textarea,select") && roleOf(element) !== "textbox")),
  );
  const hinted = selected(clues.selector);
  const hasRole: Test = (element) => !role || roleOf(element) === role;
  const hasName: Test = (element) => same(name, nameOf(element));
  const hasText: Test = (element) => hasFewerElementsThan(element, MAX_PARTS) && same(name, textOf(element));
  const withoutCounts = (words = ""): string => words.replace(/[\d.,]+k?/g, "");
  // A recording from elsewhere may have cut a long text short.
  const beginsAlike: Test = (element) =>
    name !== undefined && name.length >= 40 && essenceOf(nameOf(element)).startsWith(essenceOf(name));
  const byText = (): Element[] => (wantsField || !name ? [] : innermost(all.filter(hasText)));
  const exact = [
    () => kin.filter((element) => hasRole(element) && hasName(element)),
    () => (name ? [] : kin.filter((element) => hasRole(element) && same(label, labelOf(element)))),
    () => (name || !hint ? [] : kin.filter((element) => hasRole(element) && same(hint, hintFor(element)))),
    () => (role ? [] : byText()),
    () => (name || label || hint ? [] : hinted.filter(hasRole)),
    () => kin.filter((each) => same(href, pathOf(each)) && withoutCounts(name) === withoutCounts(nameOf(each))),
  ];
  const similar = [
    () => kin.filter((element) => hasName(element) || same(label, nameOf(element))),
    () => (wantsField ? kin.filter((element) => same(field, element.getAttribute("name"))) : []),
    () => (wantsField ? kin.filter((element) => same(label ?? name, labelOf(element))) : byText()),
    () => hinted.filter((element) => (name ? beginsAlike(element) || hasText(element) : hasRole(element))),
  ];
  for (const search of [...exact, ...similar]) {
    const elements = search().filter(isThere);
    if (elements.length > 0) return { elements, exact: exact.includes(search) };
  }
  return { elements: [], exact: false };
}

function inContext(elements: Element[], context: string[] = []): Element[] {
  if (context.length === 0) return elements;
  const around = surroundingsOf(elements);
  return elements.filter((_, index) => context.every((wanted) => around[index]?.some((text) => same(wanted, text))));
}

/** Keeps those that further clues speak for. Position never does, since rows change places. */
function narrow(elements: Element[], clues: Clues): Element[] {
  const steady = clues.role || clues.selector?.includes(":nth-") ? [] : selected(clues.selector);
  const tests: Test[] = [
    (element) => same(clues.section, sectionOf(element)),
    (element) => same(clues.field, element.getAttribute("name")),
    (element) => same(clues.href, pathOf(element)),
    (element) => steady.some((hinted) => contains(element, hinted) || contains(hinted, element)),
  ];
  return tests.reduce((rest, test) => (rest.length > 1 && rest.some(test) ? rest.filter(test) : rest), elements);
}

/** All that fit equally well. Links to one address count as one. */
export function matchClues(clues: Clues, fills: boolean): Candidate[] {
  const { elements, exact } = lookAlikes(clues, fills);
  const best = narrow(inContext(elements, clues.context), clues);
  const addresses = new Set(best.map((element) => (pathOf(element) ? (element as HTMLAnchorElement).href : element)));
  return best.slice(0, addresses.size === 1 ? 1 : MAX_LISTED).map((element) => ({
    id: idOf(element),
    mention: mention(element),
    exact,
    disabled: isDisabled(element),
    secret: isSecret(element),
  }));
}

/** From now on no output shows the field's value, and no tool types into it. */
export function keepSecret(id: number): void {
  markSecret(elementOf(id));
}
