import { allElements, collapseSpace } from "../dom/tree.ts";
import { roleOf } from "../elements/roles.ts";
import { essenceOf } from "./wording.ts";

// What is left of a name on another day, when its counts and dates have changed.

const MONTH = String.raw`(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])(?:[a-z]{0,6})\.?`;
const DATES = new RegExp(
  [
    String.raw`\d{4}-\d\d-\d\d`,
    String.raw`\d{1,2}[./]\d{1,2}[./]\d{2,4}`,
    String.raw`\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?`,
    String.raw`\d{1,2}(?:\.|st|nd|rd|th)? ${MONTH}(?:,? \d{4})?`,
    String.raw`${MONTH} \d{1,2}(?:st|nd|rd|th)?(?:, \d{4})?`,
    String.raw`(?:\d+|an?) \w+ ago|vor (?:\d+|eine[mr]) \w+|(?:just )?now|yesterday|gestern`,
    "(?:mon|tues|wednes|thurs|fri|satur|sun)day(?=,)",
  ]
    .map((form) => String.raw`\b(?:${form})\b`)
    .join("|"),
  "gi",
);
const NUMBER = /(?<![\p{L}\p{N}#-])[([]?\d[\d.,]*[k+]?(?: (?:new|unread|items?|neue?))?[)\]]?(?![\p{L}\p{N}])/giu;
const SPELLED_AS_COUNT = /[([]\d[^()[\]]*[)\]]|^\d|\d (new|unread|items?|neue?)\b/i;

export function withoutDates(text = ""): string {
  return collapseSpace(text.replace(DATES, " "));
}

function stemOf(text: string): string {
  return collapseSpace(text.replace(NUMBER, " ")).replace(/[,·–-]/g, "");
}

function numbersIn(text: string): string[] {
  return text.match(NUMBER)?.map((number) => number.replace(/\D/g, "")) ?? [];
}

/** A count stands in brackets, in a badge or on a tab. Any other number says which record is meant. */
function showsCount(inner: Element, name: string): boolean {
  const element = inner.closest("a") ?? inner.querySelector("a") ?? inner;
  const numbers = numbersIn(name);
  const target = element instanceof HTMLAnchorElement && !element.getAttribute("href")?.startsWith("#") && element;
  if (target) return !numbers.some((number) => (target.pathname + target.search).match(/\d+/g)?.includes(number));
  const isBadge = (part: Element): boolean => part !== element && /^\s*\d[\d.,]*[k+]?\s*$/.test(part.textContent);
  return SPELLED_AS_COUNT.test(name) || roleOf(element) === "tab" || allElements(element).some(isBadge);
}

/** Whether an element's name differs from the recorded one only by counts and dates. */
export function isSameButForCounts(recorded: string, element: Element, live: string): boolean {
  const [then, now] = [withoutDates(recorded), withoutDates(live)];
  if (!/\p{L}/u.test(stemOf(then)) || essenceOf(stemOf(then)) !== essenceOf(stemOf(now))) return false;
  const [before, after] = [numbersIn(then), numbersIn(now)];
  if (before.join() === after.join() || before.length === 0) return true;
  if (after.length > 0) return showsCount(element, now);
  return SPELLED_AS_COUNT.test(then) || element.matches("a[href],[role=tab]");
}

/** Whether two paths lead to the same kind of page, such as the issues of two repositories. */
export function isSameKindOfPath(one: string, other: string): boolean {
  const kindOf = (path: string): string => {
    const parts = path.split("/").filter(Boolean);
    return `${parts.length} ${parts.at(-1)?.replace(/.*\d.*/, "0")}`;
  };
  return kindOf(one) === kindOf(other);
}
