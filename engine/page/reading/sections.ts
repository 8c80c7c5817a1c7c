import { perRun } from "../dom/per-run.ts";
import { ITEMS } from "../dom/records.ts";
import { closest, collapseSpace, isElement, parentOf } from "../dom/tree.ts";
import { panelBelow } from "../elements/beside.ts";
import { GROUP_ROLES, isHeadingRole, NAMED_GROUP_ROLES } from "../elements/roles.ts";
import type { Line } from "../outline/line.ts";
import type { Span } from "./spans.ts";

// The headings, groups and parts of the page under which a line stands.

/** A heading or group, and the one that it stands under. */
export interface Section extends Span {
  name: string;
  level: number;
  outer: Section | undefined;
}

const HEADING_SCOPES = `${ITEMS},section,nav,aside,main,dialog,form,fieldset,footer,[role=dialog],[role=main],[role=navigation]`;
const LANDMARK_WORDS =
  /\b(header|footer|nav|navigation|aside|sidebar|banner|contentinfo|dialog|main|form|menu|table)\b/g;
const LANDMARK_NAMES: Record<string, string> = { aside: "sidebar", contentinfo: "footer" };

function isOneOfSeveral(element: Element): boolean {
  const kind = element.getAttribute("class")?.split(" ")[0];
  const isAlike = (other: Element | null): boolean =>
    other?.localName === element.localName &&
    other.classList[0] === kind &&
    other.querySelector("h2,h3,h4,h5") !== null;
  return isAlike(element.previousElementSibling) || isAlike(element.nextElementSibling);
}

/** A heading ends with its section, or with its card where a page has several that are built alike. */
function scopeOfHeading(heading: Element): Element | undefined {
  return closest(parentOf(heading), (each) => each.matches(HEADING_SCOPES) || isOneOfSeveral(each));
}

/** For each line, the innermost section above it. `textOf` gives the words of a span, but for one line's. */
export function sectionsOf(
  lines: Line[],
  spans: Map<Element, Span>,
  textOf: (span: Span | undefined, except: number) => string,
): (Section | undefined)[] {
  /** Words that take a click, such as those that a search has marked, are part of it. Its "Edit" link is not. */
  function headingText(index: number, heading: Element): string {
    const { name } = lines[index] as Line;
    const rest = lines.slice(index + 1, (spans.get(heading)?.last ?? index) + 1);
    const words = rest.flatMap((line) => (["", "clickable"].includes(line.role) ? line.name : []));
    const own = collapseSpace([name, ...words].join(" "));
    return name || rest.length === words.length ? own : textOf(spans.get(heading), index);
  }

  function sectionAt(index: number, level: number, outer: Section | undefined): Section | undefined {
    const { role, name, node } = lines[index] as Line;
    const panel = name && isElement(node) ? panelBelow(node) : undefined;
    const panelEnd = panel && spans.get(panel)?.last;
    if (panelEnd) return { name, first: index, last: Math.min(panelEnd, outer?.last ?? panelEnd), level: 0, outer };
    if (!isElement(node) || !(level || GROUP_ROLES.has(role) || NAMED_GROUP_ROLES.has(role))) return undefined;
    const scope = level ? scopeOfHeading(node) : node;
    const title = level ? headingText(index, node) : name;
    const last = (scope && spans.get(scope)?.last) ?? lines.length - 1;
    return title ? { name: title, first: index, last: Math.min(last, outer?.last ?? last), level, outer } : undefined;
  }

  let open: Section | undefined;
  return lines.map((line, index) => {
    const level = isHeadingRole(line.role) ? Number(line.role[1]) : 0;
    while (open && (open.last < index || (level > 0 && open.level >= level))) open = open.outer;
    const above = open;
    open = sectionAt(index, level, open) ?? open;
    return above;
  });
}

const knownLandmarks = perRun(() => new Map<Element, string>());

/** Words such as "footer", each after a space. */
export function landmarksOf(element: Element | undefined): string {
  const known = knownLandmarks();
  const unknown: Element[] = [];
  let each = element;
  for (; each && !known.has(each); each = parentOf(each)) unknown.push(each);
  let words = (each && known.get(each)) ?? "";
  for (const inner of unknown.reverse()) {
    const clues = inner === document.body ? "" : `${inner.localName} ${inner.role} ${inner.getAttribute("id")}`;
    for (const clue of clues.match(LANDMARK_WORDS) ?? []) {
      const word = LANDMARK_NAMES[clue] ?? clue;
      if (!words.includes(word)) words += ` ${word}`;
    }
    known.set(inner, words);
  }
  return words;
}
