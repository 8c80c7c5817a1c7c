import { hasFewerElementsThan } from "../dom/tree.ts";
import { isDecoy, isRendered, isReplacedByLabel } from "../dom/visibility.ts";
import { labelOfFrame } from "../elements/framed-editors.ts";
import type { Markup } from "../elements/markup.ts";
import { givenName } from "../elements/names.ts";
import {
  GROUP_ROLES,
  hasListener,
  isControlRole,
  isEditor,
  isHeadingRole,
  NAMED_GROUP_ROLES,
  roleOf,
} from "../elements/roles.ts";
import { statesOf } from "../elements/states.ts";
import { foldCell, foldClickable, foldControl, foldDropZone, foldHeading, foldHoverable, foldRow } from "./fold.ts";
import { isScaffold } from "./layout-tables.ts";
import type { Line, Nesting } from "./line.ts";
import { isDropZone, isHoverable, mayReact, type Reaction, reactionOf } from "./reaction.ts";

/** What an element becomes: lines of its own before its content, or lines made of its content's. */
export type Entry = { content: "follows" | "indented" | "none"; lines: Line[] } | FoldedEntry;

export interface FoldedEntry {
  content: "folded" | "name";
  fold(content: Line[]): Line[];
}

/** Past this size an element is not folded into one line, which also bounds the recursion. */
const FOLD_LIMIT = 200;
const TABLE_PARTS = new Set(["table", "row", "cell"]);
const MEDIA_ROLES = new Set(["canvas", "video", "audio"]);

export function isSmall(element: Element): boolean {
  return hasFewerElementsThan(element, FOLD_LIMIT);
}

/** A checkbox or file input that is hidden behind its label is listed in the label's place. */
function labelEntry(control: Element, head: Line): Entry | undefined {
  if (isRendered(control) || !isReplacedByLabel(control)) return undefined;
  const line = { ...head, node: control, role: roleOf(control), target: control };
  return { content: "follows", lines: foldControl(line, control, [], false) };
}

function controlEntry(element: Element, head: Line, whole: boolean): Entry {
  const isList = head.role === "listbox";
  if (isEditor(element) || (element instanceof HTMLSelectElement && !isList))
    return { content: "none", lines: foldControl(head, element, [], whole) };
  if (!isList && isSmall(element))
    return { content: "name", fold: (content) => foldControl(head, element, content, whole) };
  const states = statesOf(element, head.role, whole) + head.states;
  return { content: "indented", lines: [{ ...head, name: givenName(element), states }] };
}

/** Some libraries give the role to what opens the menu. Until then it is a button, named by its text or icon. */
function isShutMenu(menu: Element): boolean {
  const items = [...menu.querySelectorAll("[role^=menuitem]")];
  return items.length > 0 && !items.some(isRendered);
}

function groupEntry(element: Element, head: Line, reaction: Reaction | undefined): Entry {
  const name = head.name || givenName(element);
  // A listener on a nameless group only collects its content's clicks. A menu with one opens on a click.
  const reacts = reaction === "pointer" || (reaction !== undefined && (name !== "" || head.role === "menu"));
  const isTarget = reacts || hasListener(element, "drop") || head.states !== "" || head.role === "listbox";
  const isModal = head.role.endsWith("dialog") && element.matches(":modal,[aria-modal=true]");
  const states = head.states + (isModal ? " modal" : "");
  const role = head.role || (head.states ? "scroller" : "clickable");
  return { content: "indented", lines: [{ ...head, role, name, states, target: isTarget ? element : undefined }] };
}

function foldedEntry(element: Element, head: Line, reaction: Reaction | undefined, inert: boolean): Entry {
  const fold = (content: Line[]): Line[] => {
    if (head.role === "row" || isHeadingRole(head.role)) {
      const isTarget = reaction !== undefined || element.ariaSelected === "true";
      const line = isTarget ? { ...head, target: element, states: statesOf(element, head.role, false) } : head;
      return head.role === "row" ? foldRow(line, element, content) : foldHeading(line, content);
    }
    if (!reaction) return foldCell(head, content);
    const role = head.role || (element.getAttribute("draggable") === "true" ? "draggable" : "clickable");
    return foldClickable({ ...head, role, target: element, states: inert ? " inert" : "" }, element, content, reaction);
  };
  return { content: "folded", fold };
}

/** Undefined for an element that only holds content. `scrolls` is its scroll state. */
export function entryFor(
  element: Element,
  { tag, role: markedRole, others }: Markup,
  nesting: Nesting,
  outer: Nesting,
  scrolls: string,
  whole: boolean,
): Entry | undefined {
  const role = TABLE_PARTS.has(markedRole) && isScaffold(element) ? "" : markedRole;
  const onlyHolds = !role && !scrolls && others.length === 0 && tag !== "label";
  if (onlyHolds && !mayReact(element, nesting, outer)) return undefined;
  const head: Line = {
    node: element,
    depth: nesting.depth,
    role,
    name: "",
    states: scrolls,
    decorative: nesting.decorative,
    shut: nesting.shut,
  };
  if (element instanceof HTMLLabelElement && element.control) return labelEntry(element.control, head);
  if (role === "iframe") {
    const name = labelOfFrame(element) || givenName(element) || element.getAttribute("title") || "";
    return { content: "none", lines: [{ ...head, name }] };
  }
  if (role === "textbox" && !whole && isDecoy(element, nesting.decorative)) return { content: "none", lines: [] };
  if (isControlRole(role) || MEDIA_ROLES.has(role) || element instanceof HTMLSelectElement)
    return controlEntry(
      element,
      { ...head, target: element, states: scrolls + (nesting.inert ? " inert" : "") },
      whole,
    );

  const reaction = reactionOf(element, nesting, outer);
  if (role === "menu" && reaction && isShutMenu(element))
    return controlEntry(element, { ...head, target: element }, whole);
  const name = role === "img" || GROUP_ROLES.has(role) || NAMED_GROUP_ROLES.has(role) ? givenName(element) : "";
  if (role !== "img" && (scrolls || GROUP_ROLES.has(role) || name))
    return groupEntry(element, { ...head, name }, reaction);
  if (isDropZone(element, role)) {
    const zone = { ...head, role: "dropzone", target: element };
    if (!isSmall(element)) return groupEntry(element, zone, reaction);
    return { content: "folded", fold: (content) => foldDropZone(zone, element, content) };
  }
  if (reaction || role === "row" || role === "cell" || isHeadingRole(role)) {
    if (isSmall(element)) return foldedEntry(element, head, reaction, nesting.inert);
    if (reaction === "pointer") return groupEntry(element, head, reaction);
  }
  if (role === "progressbar" || role === "meter")
    return {
      content: "follows",
      lines: [{ ...head, name: givenName(element), states: statesOf(element, role, false) }],
    };
  if (name) return { content: "follows", lines: [{ ...head, name }] };
  if (!nesting.inControl && isHoverable(element) && isSmall(element))
    return { content: "folded", fold: (content) => foldHoverable(element, content) };
  return undefined;
}
