import { tagOf } from "../dom/members.ts";
import { perRun } from "../dom/per-run.ts";
import { roleOf } from "./roles.ts";

/** What the tag and the attributes of an element say, read once, as each question to the DOM costs a walk dearly. */
export interface Markup {
  tag: string;
  classes: string | null;
  /** The names of all its attributes but `class`. */
  others: readonly string[];
  role: string;
}

/** Most elements have a class at most, and those that share it and their tag share their markup. */
const sharedByClass = perRun((_tag: string) => new Map<string | null, Markup>());

export function markupOf(element: Element): Markup {
  const tag = tagOf(element);
  const classes = element.getAttribute("class");
  const names = element.getAttributeNames();
  if (names.length > (classes === null ? 0 : 1))
    return { tag, classes, others: names.filter((name) => name !== "class"), role: roleOf(element) };
  const shared = sharedByClass(tag);
  let markup = shared.get(classes);
  if (!markup) {
    markup = { tag, classes, others: [], role: roleOf(element) };
    shared.set(classes, markup);
  }
  return markup;
}
