import { HELP_HINT } from "../../common/search/vocabulary.ts";
import { DRESSED_SELECT } from "../elements/beside.ts";
import { FIELD_ROLES, hasListener } from "../elements/roles.ts";
import { hintOf, type Line } from "./line.ts";

// The top of a new page says each thing once. A read gives every line.

const NAMED_AFTER_TEXT = new Set([...FIELD_ROLES, "checkbox", "radio", "switch", "group"]);

const wordsIn = ({ name }: Line): string => name.replace(/\s*[:*]$/, "");

function pageLinkedBy({ target }: Line): string | undefined {
  const isPlainLink = target instanceof HTMLAnchorElement && /^https?:[^#]*$/.test(target.href) && !hasListener(target);
  return isPlainLink ? target.href : undefined;
}

/** The link that fills a tab or an entry of a menu, or the box that a widget draws for a `<select>`. */
function dresses({ role, name, node, states }: Line, { role: otherRole, name: otherName, target }: Line): boolean {
  if (target instanceof HTMLSelectElement)
    return node === target.nextElementSibling && target.matches(DRESSED_SELECT) && !states.includes(" expanded");
  return (
    role === "link" && ["tab", "menuitem"].includes(otherRole) && name === otherName && target?.contains(node) === true
  );
}

/** It is the text that its neighbour is named after, a picture that leads where its neighbour does, or its double. */
export function echoes(line: Line, neighbour: Line | undefined): boolean {
  if (neighbour && dresses(line, neighbour)) return true;
  if (!neighbour?.name) return false;
  if (!line.role) return NAMED_AFTER_TEXT.has(neighbour.role) && wordsIn(line) === wordsIn(neighbour);
  const page = !line.name || line.name === neighbour.name ? pageLinkedBy(line) : undefined;
  return page !== undefined && page === pageLinkedBy(neighbour) && line.depth === neighbour.depth;
}

/** The question mark after a label, or the arrow of a column that sorts. */
function isOrnament(line: Line): boolean {
  const hint = line.role === "clickable" && !line.name ? hintOf(line) : "";
  return HELP_HINT.test(hint) || /^sort\b/.test(hint);
}

export function* withoutEchoes(lines: Iterable<Line>): Generator<Line> {
  let held: Line | undefined;
  for (const line of lines) {
    if (isOrnament(line) || (held && echoes(line, held))) continue;
    if (held && !echoes(held, line)) yield held;
    held = line;
  }
  if (held) yield held;
}
