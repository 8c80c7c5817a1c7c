import { quote } from "@hermes-tabs/shared-protocol/text";
import { frameIdOf } from "../dom/frames.ts";
import { childrenOf, closest, contains, focusedElement, isElement, parentOf } from "../dom/tree.ts";
import { isRendered, isShown } from "../dom/visibility.ts";
import { isEditor, roleOf } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { statesOf } from "../elements/states.ts";
import { pageCovers } from "../outline/covers.ts";
import { mention } from "../outline/describe.ts";
import { isSmall } from "../outline/entry.ts";
import { formatLine, type Line } from "../outline/line.ts";
import { hiddenElements, noteHidden, noteSeen, revealedElements, seenFields, seenLines } from "../outline/memory.ts";
import { Walk } from "../outline/walk.ts";
import { noteCanvases, redrawnCanvases } from "./canvases.ts";
import { takePassedLines } from "./glimpses.ts";
import { type Looks, noteScrollPositions, takeLooks } from "./looks.ts";
import type { Mutations } from "./mutations.ts";
import { regionOf } from "./regions.ts";
import { dropPulse, isInAction, isWatching, takeMutations, watchAction } from "./watch.ts";

export interface Changes {
  /** A line for each field that kept its form from being sent. */
  invalid: string[];
  /** Marked `+` new, `~` changed or `-` gone. */
  lines: string[];
  /** The new and changed lines that one reply has no room for. */
  rest: string[];
  /** Too much changed to go through, so there is more than `lines` and `rest` say. */
  incomplete: boolean;
  newFrameIds: string[];
  focus: string | null;
  /** Text that showed for a while and is gone again. */
  passed: string[];
  looks: Looks;
  /** Something that keeps changing by itself did so, and is left out. */
  ticked: boolean;
}

/** What a page did after the last reply. */
export interface LateChanges extends Pick<Changes, "passed" | "looks"> {
  news: { mark: string; line: string }[];
  gone: string[];
  /** There is more than these say. */
  isCut: boolean;
}

interface Diff {
  news: [mark: string, line: Line][];
  gone: Line[];
  passed: string[];
  incomplete: boolean;
}

const MAX_CHANGE_CHARS = 3_000;
const MAX_NAME_CHARS = 400;
const MAX_GONE_LINES = 4;
const MAX_LATE_CHARS = 800;
/** Within a shorter action, text that passes is a word such as "Loading", which the result has replaced. */
const LONG_ACTION_MS = 2_000;
/** Bounds the work of one diff on a page of any size. */
const MAX_WALKED_LINES = 1_500;
const MAX_GONE_NODES = 20_000;

let focusBefore: WeakRef<Element> | undefined;
let actedOn: WeakRef<Element>[] = [];
let beganMs = 0;

export function beginChanges(): void {
  watchAction();
  noteCanvases();
  beganMs = performance.now();
  const focused = focusedElement();
  focusBefore = focused && new WeakRef(focused);
  actedOn = [];
}

function outermost(nodes: Set<Node>): Node[] {
  return [...nodes]
    .filter((node) => node.isConnected && !closest(parentOf(node), (element) => nodes.has(element)))
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

/** What has come to cover the page must not be cut off behind the other changes. */
function coversFirst(regions: Node[]): Node[] {
  const covers = regions.length > 1 ? pageCovers() : [];
  const isCover = (region: Node): boolean =>
    covers.some((cover) => contains(cover, region) || (isElement(region) && contains(region, cover)));
  return [...regions.filter(isCover), ...regions.filter((region) => !isCover(region))];
}

function fieldChanged(field: Element): boolean {
  const seen = seenLines.get(field);
  return (
    seen !== undefined &&
    seen.states.replace(/ (hint="[^"]*"|inert|scroll\S+)/g, "") !== statesOf(field, seen.role, false)
  );
}

function regionsOf({ added, removed, touched }: Mutations, acted: Element[]): Node[] {
  const regions = new Set<Node>();
  const add = (node: Node): unknown => node.isConnected && regions.add(regionOf(node));
  for (const node of added) add(node);
  for (const parent of new Set(removed.values()))
    if (isElement(parent) && (isSmall(parent) || isEditor(parent))) add(parent);
  for (const node of [...touched, ...acted]) {
    // A class on a large element changes lines only by showing or hiding, which the checks below find.
    if (!isElement(node) || isSmall(node) || isEditor(node) || !isRendered(node) || node.matches("dialog,details"))
      add(node);
  }
  for (const element of hiddenElements.connected()) {
    if (!isRendered(element) || !isShown(element)) continue;
    hiddenElements.delete(element);
    revealedElements.add(element);
    add(element);
  }
  for (const element of revealedElements.connected()) {
    if (isRendered(element)) continue;
    revealedElements.delete(element);
    add(element);
  }
  for (const field of seenFields.connected()) if (fieldChanged(field)) add(field);
  return coversFirst(outermost(regions));
}

/** The lines last seen at or below these nodes. */
function seenBelow(roots: Node[]): Line[] {
  const lines = new Set<Line>();
  const pending = roots.toReversed();
  for (let count = 0; count < MAX_GONE_NODES && pending.length > 0; count++) {
    const node = pending.pop() as Node;
    const line = seenLines.get(node);
    if (line) lines.add(line);
    if (isElement(node)) for (const child of childrenOf(node).reverse()) pending.push(child);
  }
  return [...lines];
}

function currentLines(regions: Node[]): { lines: Line[]; unfinished: Node[] } {
  const lines: Line[] = [];
  for (const [index, region] of regions.entries()) {
    const element = closest(region, () => true);
    if (
      !element ||
      !(isShown(element) || (isShown(parentOf(element) ?? element) && !element.parentElement?.matches("details")))
    ) {
      if (element) noteHidden(element);
      continue;
    }
    const walk = new Walk([region]);
    for (let line = walk.nextLine(); line; line = walk.nextLine()) {
      if (lines.push(line) > MAX_WALKED_LINES) return { lines, unfinished: regions.slice(index) };
    }
  }
  return { lines, unfinished: [] };
}

const wording = (line: Line): string => `${line.role}\n${line.name}\n${line.states}`;

function compare(before: Line[], now: Line[], acted: Element[]): Pick<Diff, "news" | "gone"> {
  const current = new Set(now.map((line) => line.node));
  const gone = new Set(before.filter((line) => !current.has(line.node)));
  const goneByWording = new Map([...gone].map((line) => [wording(line), line]));
  const news: [string, Line][] = [];
  for (const line of now) {
    const seen = seenLines.get(line.node);
    const redrawn = seen ? undefined : goneByWording.get(wording(line));
    if (redrawn) gone.delete(redrawn);
    // Text that was merely drawn afresh is no news; a control is, as its ref is new.
    if ((redrawn && !line.target) || (!line.role && !line.name)) continue;
    if (seen && wording(seen) === wording(line)) continue;
    news.push([seen || acted.includes(line.node as Element) ? "~" : "+", line]);
  }
  for (const line of before) if (!current.has(line.node)) seenLines.delete(line.node);
  now.forEach(noteSeen);
  return { news, gone: [...gone].filter((line) => line.role || line.name) };
}

function validationLines(fields: Set<Element>): string[] {
  return [...fields].slice(0, 5).map((field) => {
    // The browser's message can repeat what was typed.
    const message = isSecret(field) ? "" : `: ${quote((field as HTMLInputElement).validationMessage ?? "", 200)}`;
    return `invalid ${mention(field)}${message}`;
  });
}

/** Also notes how the element's lines stand before the input, in case no read has covered them. */
export function noteActedOn(element: Element): void {
  dropPulse();
  noteScrollPositions(element);
  if (actedOn.at(-1)?.deref() === element) return;
  actedOn.push(new WeakRef(element));
  noteCanvases(element);
  if (seenLines.has(element)) return;
  const region = regionOf(element);
  if (!isElement(region) || !isSmall(region)) return;
  for (const line of new Walk([region]).allLines()) if (!seenLines.has(line.node)) noteSeen(line);
}

/** Walks only what mutated. */
function diff(mutations: Mutations, acted: Element[]): Diff {
  const regions = regionsOf(mutations, acted);
  const { lines: now, unfinished } = currentLines(regions);
  const finished = regions.slice(0, regions.length - unfinished.length);
  const left = [...mutations.removed.keys()].filter((node) => !node.isConnected);
  const { news, gone } = compare(seenBelow([...left, ...finished]), now, acted);
  const incomplete = unfinished.length > 0 || mutations.overflowed;
  return { news, gone, incomplete, passed: takePassedLines([...now, ...gone]) };
}

function goneLines(gone: Line[]): string[] {
  const lines = gone.slice(0, MAX_GONE_LINES).map((line) => `- ${formatLine({ ...line, states: "" }, 60)}`);
  return gone.length > MAX_GONE_LINES ? [...lines, `- and ${gone.length - MAX_GONE_LINES} more lines`] : lines;
}

/** Says what an action changed. The watch goes on, for what comes after the reply. */
export function collectChanges(gaveUp: boolean): Changes {
  const acted = actedOn.flatMap((element) => element.deref() ?? []);
  const { mutations, ticked } = takeMutations(gaveUp, acted);
  const { news, gone, incomplete, passed } = diff(mutations, acted);

  const lines: string[] = [];
  const rest: string[] = [];
  let chars = 0;
  for (const [mark, line] of news) {
    const text = `${mark} ${" ".repeat(mark === "+" ? line.depth : 0)}${formatLine(line, MAX_NAME_CHARS)}`;
    (chars > MAX_CHANGE_CHARS ? rest : lines).push(text);
    chars += text.length;
  }
  lines.push(...goneLines(gone));

  const focused = focusedElement();
  const focusMoved =
    focused && focused !== focusBefore?.deref() && focused !== document.body && !acted.includes(focused);
  return {
    invalid: validationLines(mutations.invalid),
    lines,
    rest,
    incomplete,
    newFrameIds: news.flatMap(([, line]) => frameIdOf(line.node) ?? []),
    focus: focusMoved && roleOf(focused) !== "iframe" && document.hasFocus() ? mention(focused) : null,
    passed: lines.length === 0 || performance.now() - beganMs > LONG_ACTION_MS ? passed : [],
    looks: takeLooks(mutations, redrawnCanvases(), lines.length === 0),
    ticked,
  };
}

/** `closely` also looks for what changes with no mutation, or shows in no line. Null where nothing was watched. */
export function collectLateChanges(closely: boolean): LateChanges | null {
  if (!isWatching()) return null;
  // An action that a dialog interrupted is still open if someone else has answered the dialog.
  const looksClosely = closely || isInAction();
  const { mutations } = takeMutations(false);
  const isStill = mutations.size === 0 && !looksClosely;
  const { news, gone, incomplete, passed } = isStill
    ? { news: [], gone: [], incomplete: false, passed: takePassedLines([]) }
    : diff(mutations, []);
  const told: LateChanges["news"] = [];
  let chars = 0;
  for (const [mark, each] of news) {
    if (chars > MAX_LATE_CHARS) break;
    const line = formatLine(each, MAX_NAME_CHARS);
    told.push({ mark, line });
    chars += line.length;
  }
  return {
    news: told,
    gone: goneLines(gone),
    passed,
    looks: takeLooks(mutations, redrawnCanvases(), looksClosely && news.length + gone.length === 0),
    isCut: incomplete || told.length < news.length,
  };
}
