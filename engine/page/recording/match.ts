import type { Clues } from "@hermes-tabs/shared-protocol";
import { elementOf, idOf } from "../dom/ids.ts";
import { isOverlay } from "../dom/presence.ts";
import { allElements, closest, contains, hasFewerElementsThan, parentOf, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { hintFor, labelsOf } from "../elements/names.ts";
import { FIELD_ROLES, isControlRole, isDisabled, roleOf } from "../elements/roles.ts";
import { isSecret, markSecret } from "../elements/secrets.ts";
import { mention } from "../outline/describe.ts";
import { isSameButForCounts, isSameKindOfPath, withoutDates } from "./steady.ts";
import { essenceOf, isField, labelOf, nameOf, piecesOf, sectionOf, surroundingsOf, textOf } from "./wording.ts";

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

/** What the element stands in, where that lies over the page. */
export function floaterOf(element: Element): Element | undefined {
  const isFloating = (each: Element): boolean => /absolute|fixed/.test(getComputedStyle(each).position);
  return closest(parentOf(element), isFloating);
}

function same(recorded: string | undefined, live: string | null): boolean {
  return Boolean(recorded) && essenceOf(recorded) === essenceOf(live ?? "");
}

/** A styled checkbox is hidden behind its label, and a file input behind anything. */
function isThere(element: Element): boolean {
  if (element.matches("input[type=file]")) return true;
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

type Searches = Record<"exact" | "similar", (() => Element[])[]>;

/** For a name that is a value to choose by. Nothing else may stand in for it. */
function searchesByValue({ role, tag, name = "", fits, floats, field, href }: Clues, all: Element[]): Searches {
  const depthOf = (path: string): number => path.split("/").length;
  const isKin: Test = (element) =>
    role ? roleOf(element) === role : (!tag || element.localName === tag) && hasFewerElementsThan(element, MAX_PARTS);
  const kin = all.filter((each) => isKin(each) && (!href || depthOf(pathOf(each)) === depthOf(href)) && isThere(each));
  // Another list or group may well have a line with the same words.
  const ownList: Test[] = [(each) => !floats || !!floaterOf(each), (each) => same(field, each.getAttribute("name"))];
  const pool = ownList.reduce((rest, test, index) => (index === 0 || rest.some(test) ? rest.filter(test) : rest), kin);
  const search = (test: Test) => (): Element[] => innermost(pool.filter(test));
  return {
    exact: [
      search((each) => same(name, nameOf(each))),
      search((each) => same(name, piecesOf(each)[0] ?? "")),
      search((each) => piecesOf(each).some((piece) => same(name, piece))),
    ],
    similar: fits === "part" ? [search((each) => essenceOf(nameOf(each)).includes(essenceOf(name)))] : [],
  };
}

/** The elements that fit by themselves, by the best test that any passes. */
export function lookAlikes(clues: Clues, fills: boolean): { elements: Element[]; exact: boolean } {
  const { exact, similar } = clues.fits
    ? searchesByValue(clues, allElements())
    : searchesFor(clues, fills, allElements());
  for (const search of [...exact, ...similar]) {
    const elements = search().filter(isThere);
    if (elements.length > 0) return { elements, exact: exact.includes(search) };
  }
  return { elements: [], exact: false };
}

function searchesFor(clues: Clues, fills: boolean, all: Element[]): Searches {
  const { role, text, label, field, hint } = clues;
  const name = clues.name ?? text;
  const wantsField = fills || FIELD_ROLES.has(role ?? "");
  const isToggle = (each: string): boolean => TOGGLE_ROLES.includes(each);
  const kin = all.filter((element) =>
    wantsField
      ? isField(element) && (!role || isToggle(role) === isToggle(roleOf(element)))
      : isControl(element) && (!role || (!element.matches("textarea,select") && roleOf(element) !== "textbox")),
  );
  const hinted = selected(clues.selector);
  const hasRole: Test = (element) => !role || roleOf(element) === role;
  const isCalled = (element: Element, live: string): boolean =>
    same(name, live) || (!wantsField && !!name && isSameButForCounts(name, element, live));
  const hasName: Test = (element) => isCalled(element, nameOf(element));
  const hasText: Test = (element) => hasFewerElementsThan(element, MAX_PARTS) && isCalled(element, textOf(element));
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
  ];
  const similar = [
    () => kin.filter((element) => hasName(element) || same(label, nameOf(element))),
    () => (wantsField && role !== "radio" ? kin.filter((element) => same(field, element.getAttribute("name"))) : []),
    () => (wantsField ? kin.filter((element) => same(label ?? name, labelOf(element))) : byText()),
    () => hinted.filter((each) => (name && !clues.opens ? beginsAlike(each) || hasText(each) : hasRole(each))),
  ];
  return { exact, similar };
}

function inContext(elements: Element[], { context = [], href }: Clues): Element[] {
  if (context.length === 0) return elements;
  // A link to the very same page is the recorded one, whatever stands around it today.
  const leadsThere = elements.filter((element) => same(href, pathOf(element)));
  if (leadsThere.length === 1 && !(leadsThere[0] as HTMLAnchorElement).search) return leadsThere;
  const around = surroundingsOf(elements);
  const having = (isAlike: typeof same): Element[] =>
    elements.filter((_, index) => context.every((wanted) => around[index]?.some((text) => isAlike(wanted, text))));
  const exact = having(same);
  return exact.length > 0 ? exact : having((wanted, text) => same(withoutDates(wanted), withoutDates(text ?? "")));
}

function leadsAlike({ href }: Clues, element: Element): boolean {
  return href !== undefined && isSameKindOfPath(href, pathOf(element));
}

/** Keeps those that further clues speak for. Position never does, since rows change places. */
function narrow(elements: Element[], clues: Clues): Element[] {
  const steady = clues.role || clues.selector?.includes(":nth-") ? [] : selected(clues.selector);
  const tests: Test[] = [
    (element) => leadsAlike(clues, element),
    (element) => same(clues.href, pathOf(element)),
    (element) => same(clues.section, sectionOf(element)),
    (element) => same(clues.field, element.getAttribute("name")),
    (element) => same(clues.name ?? clues.text, nameOf(element)),
    (element) => (clues.name ?? clues.text) === nameOf(element),
    (element) => /\d/.test(clues.name ?? clues.text ?? "") === /\d/.test(nameOf(element)),
    (element) => steady.some((hinted) => contains(element, hinted) || contains(hinted, element)),
  ];
  return tests.reduce((rest, test) => (rest.length > 1 && rest.some(test) ? rest.filter(test) : rest), elements);
}

/** All that fit equally well. Links to one address count as one. */
export function matchClues(clues: Clues, fills: boolean): Candidate[] {
  const { elements, exact } = lookAlikes(clues, fills);
  const best = narrow(inContext(elements, clues), clues);
  const addresses = new Set(best.map((element) => (pathOf(element) ? (element as HTMLAnchorElement).href : element)));
  return best.slice(0, addresses.size === 1 ? 1 : MAX_LISTED).map((element) => ({
    id: idOf(element),
    mention: mention(element),
    exact: exact && (!clues.href || clues.fits !== undefined || leadsAlike(clues, element)),
    disabled: isDisabled(element),
    secret: isSecret(element),
  }));
}

/** From now on no output shows the field's value, and no tool types into it. */
export function keepSecret(id: number): void {
  markSecret(elementOf(id));
}
