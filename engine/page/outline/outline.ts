import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { frameIdOf } from "../dom/frames.ts";
import { elementOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { closest, contains, elementAt, queryKnown, rangeOver } from "../dom/tree.ts";
import { isRendered, isShown, touchesViewport } from "../dom/visibility.ts";
import { isCodeEditor } from "../elements/code.ts";
import { isHeadingRole } from "../elements/roles.ts";
import { isCovered } from "../elements/spots.ts";
import { withAllCode } from "../elements/states.ts";
import { CELLS } from "./cells.ts";
import { withJoinedRows } from "./condense.ts";
import { coverLines } from "./cover-lines.ts";
import { pageCovers } from "./covers.ts";
import { withoutEchoes } from "./echoes.ts";
import { isSmall } from "./entry.ts";
import { withJoinedTexts } from "./joined-texts.ts";
import { formatLine, isPlain, type Line } from "./line.ts";
import { noteSeen } from "./memory.ts";
import { optionsOnce } from "./option-lists.ts";
import { Walk } from "./walk.ts";

export interface OutlineRequest {
  filter: "all" | "interactive" | "viewport";
  rootId?: number;
  /** Levels of indent to show. */
  maxDepth?: number;
  /** The indent of the frame that this document is in. */
  indent: number;
  mainFirst?: boolean;
  /** For the top of a new page, where a grid's row is one line. */
  brief?: boolean;
  /** A code editor gives all its text only when that is selected, which a mere reader may not do. */
  maySelect?: boolean;
}

export interface OutlineChunk {
  outlineId: number;
  text: string;
  /** The text ends with a frame's line, and the frame's own outline belongs here. */
  frame?: { frameId: string | undefined; indent: number };
  done: boolean;
}

/** The elements to walk, in order. Each leaves out those before it. */
interface Parts {
  covers: Element[];
  others: Element[];
}

const MAX_PAUSED_OUTLINES = 8;
const MAX_INDENT = 24;
const MAX_ANCHORED_PARTS = 20;
const MIN_FIELDS_OF_FORM = 3;
const VIEWPORT_SAMPLES = 8;
const paused = new Map<number, { request: OutlineRequest; lines: Iterator<Line> }>();
let lastOutlineId = 0;

/** A fixed element can be on screen while its ancestors are not, so those of whatever is hit are always entered. */
function offScreenTest(): (element: Element) => boolean {
  const onScreen = new Set<Element>();
  for (let sample = 0; sample < VIEWPORT_SAMPLES ** 2; sample++) {
    const x = ((sample % VIEWPORT_SAMPLES) / (VIEWPORT_SAMPLES - 1)) * (innerWidth - 40) + 20;
    const y = (Math.floor(sample / VIEWPORT_SAMPLES) / (VIEWPORT_SAMPLES - 1)) * (innerHeight - 40) + 20;
    closest(elementAt(x, y), (element) => onScreen.size === onScreen.add(element).size);
  }
  return (element) => {
    const box = element.getBoundingClientRect();
    return box.height > 0 && box.width > 0 && !touchesViewport(box) && !onScreen.has(element);
  };
}

function* linesOf(walk: Walk): Generator<Line> {
  for (let line = walk.nextLine(); line; line = walk.nextLine()) yield line;
}

function* walkInOrder({ covers, others }: Parts, request: OutlineRequest): Generator<Line> {
  const parts = [...covers, ...others];
  const isOffScreen = request.filter === "viewport" ? offScreenTest() : undefined;
  for (const [index, part] of parts.entries()) {
    const earlier = parts.slice(0, index);
    if (earlier.some((done) => contains(done, part))) continue;
    const skip = (element: Element): boolean => earlier.includes(element) || isOffScreen?.(element) === true;
    const whole = request.rootId === undefined ? undefined : part;
    const lines = linesOf(new Walk([part], { skip, whole }));
    for (const line of covers.includes(part) ? coverLines(part, lines) : lines)
      yield line.node === whole && isCodeEditor(part)
        ? { ...line, states: withAllCode(line.states, part, request.maySelect === true) }
        : line;
  }
}

/** The place to which the address has scrolled the page, and what follows it. */
function anchoredParts(): Element[] {
  const anchor = document.querySelector(":target");
  if (!anchor || !isShown(anchor) || scrollY === 0 || !touchesViewport(anchor.getBoundingClientRect())) return [];
  const block = closest(anchor, (each) => getComputedStyle(each).display !== "inline" && !each.matches(CELLS));
  const parts = [block && isSmall(block) ? block : anchor];
  for (
    let next = parts[0]?.nextElementSibling;
    next && parts.length < MAX_ANCHORED_PARTS;
    next = next.nextElementSibling
  )
    parts.push(next);
  return parts;
}

/** A notice or an offer only stands before what the agent has come for. A form is that itself. */
function isFormToFill(cover: Element): boolean {
  const fields = cover.querySelectorAll("input:read-write,textarea");
  return cover.ariaModal === "true" && [...fields].filter(isRendered).length >= MIN_FIELDS_OF_FORM;
}

/** What covers the page comes first: it is what the person sees, though it stands last in most documents. */
function partsOf({ rootId, mainFirst, brief }: OutlineRequest): Parts {
  if (rootId !== undefined) return { covers: [], others: [elementOf(rootId)].filter(isRendered) };
  const covers = pageCovers();
  // Behind a modal `<dialog>`, all else is inert.
  if (covers.some((cover) => cover.matches("dialog:modal") || (brief && isFormToFill(cover))))
    return { covers, others: [] };
  const leading = mainFirst ? [...anchoredParts(), queryKnown("main,[role=main]").find(isShown)] : [];
  return { covers, others: [...leading, document.documentElement].flatMap((part) => part ?? []) };
}

/** Every line that a whole read would give. */
export function allOutlineLines(): Line[] {
  const request = { filter: "all", indent: 0 } as const;
  return [...walkInOrder(partsOf(request), request)];
}

function isWanted(line: Line, { filter, brief, maxDepth = Number.POSITIVE_INFINITY }: OutlineRequest): boolean {
  if (line.depth >= maxDepth || (line.shut && (brief || filter === "viewport"))) return false;
  if (filter === "interactive") return !isPlain(line) || isHeadingRole(line.role) || line.role.endsWith("dialog");
  if (filter === "viewport" && !line.role && line.node instanceof Text && line.name.length <= line.node.length) {
    return touchesViewport(rangeOver(line.node).getBoundingClientRect());
  }
  return true;
}

export function continueOutline(outlineId: number, maxChars: number): OutlineChunk {
  const outline = paused.get(outlineId);
  if (!outline)
    throw new Refusal("invalid_input", { cause: "That cursor has expired.", next: "Read the page again without it." });
  const { request, lines } = outline;
  const withOptionsOnce = optionsOnce();
  let text = "";
  while (text.length <= maxChars) {
    const { value: line, done } = lines.next();
    if (done) {
      paused.delete(outlineId);
      return { outlineId, text, done: true };
    }
    noteSeen(line);
    if (!isWanted(line, request)) continue;
    const indent = request.indent + line.depth;
    text += " ".repeat(Math.min(indent, MAX_INDENT)) + formatLine(withOptionsOnce(line));
    if (request.filter === "viewport" && line.target && isCovered(line.target)) text += " covered";
    if (line.role === "iframe") {
      return { outlineId, text, frame: { frameId: frameIdOf(line.node), indent: indent + 1 }, done: false };
    }
    text += "\n";
  }
  return { outlineId, text, done: false };
}

export function startOutline(request: OutlineRequest, maxChars: number): OutlineChunk {
  const parts = partsOf(request);
  const outlineId = ++lastOutlineId;
  const lines = walkInOrder(parts, request);
  paused.set(outlineId, {
    request,
    lines: request.brief ? withoutEchoes(withJoinedTexts(withJoinedRows(lines, noteSeen))) : lines,
  });
  keepNewest(paused, MAX_PAUSED_OUTLINES);
  return continueOutline(outlineId, maxChars);
}
