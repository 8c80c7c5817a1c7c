import { closest, contains, focusedElement, hasFewerElementsThan, isElement, parentOf } from "../dom/tree.ts";
import { isRendered, isShown } from "../dom/visibility.ts";
import { isEditor } from "../elements/roles.ts";
import { statesOf } from "../elements/states.ts";
import { childrenWithPieces, rowsBegunElsewhere } from "../outline/cells.ts";
import { pageCovers } from "../outline/covers.ts";
import { isSmall } from "../outline/entry.ts";
import type { Line } from "../outline/line.ts";
import { hiddenElements, noteHidden, noteSeen, revealedElements, seenFields, seenLines } from "../outline/memory.ts";
import { isOnShow, isShutPanel } from "../outline/shut-panels.ts";
import { Walk } from "../outline/walk.ts";
import { noteCanvases } from "./canvases.ts";
import { type Comparison, compare } from "./comparison.ts";
import { takePassedLines } from "./glimpses.ts";
import { noteScrollPositions } from "./looks.ts";
import type { Mutations } from "./mutations.ts";
import { regionOf } from "./regions.ts";
import { linesBelow } from "./version.ts";
import { dropPulse, hasMutated, isFresh, watchAction } from "./watch.ts";

export interface Diff extends Comparison {
  passed: string[];
  incomplete: boolean;
}

/** What has happened since an action began. */
export interface Course {
  acted: Element[];
  focusBefore: Element | undefined;
  tookMs: number;
}

/** Bounds the work of one diff on a page of any size. */
const MAX_WALKED_LINES = 3_000;
const FEW = 3;

let address = location.href;
let isSurveyed = false;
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

export function courseOfAction(): Course {
  const acted = actedOn.flatMap((element) => element.deref() ?? []);
  return { acted, focusBefore: focusBefore?.deref(), tookMs: performance.now() - beganMs };
}

/** Notes the lines that no read has reached, so that a redraw of them is not taken for news. Diffs keep that up. */
export function survey(): void {
  if (isSurveyed || hasMutated()) return;
  isSurveyed = true;
  address = location.href;
  for (const line of currentLines([document.documentElement]).lines) if (!seenLines.has(line.node)) noteSeen(line);
}

export function forgetSurvey(): void {
  isSurveyed = false;
}

function outermost(nodes: Set<Node>): Node[] {
  return [...nodes]
    .filter((node) => node.isConnected && !closest(parentOf(node), (element) => nodes.has(element)))
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

/** What has come to cover the page must not be cut off behind the other changes. */
function coversFirst(regions: Node[]): Node[] {
  // Looking for covers searches the whole page, and a few lines hide nothing.
  const areFew = regions.length <= FEW && regions.every((each) => !isElement(each) || hasFewerElementsThan(each, FEW));
  const covers = regions.length > 1 && !areFew ? pageCovers() : [];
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
  // A text field on the way to the next shows its changes in its own line, which is checked below.
  const isPassed = (element: Element): boolean =>
    element !== acted.at(-1) && seenLines.get(element)?.role === "textbox" && element instanceof HTMLInputElement;
  for (const node of [...touched, ...acted.filter((element) => !isPassed(element))]) {
    // A class on a large element changes lines only by showing or hiding, which the checks below find.
    if (!isElement(node) || isSmall(node) || isEditor(node) || !isRendered(node) || node.matches("dialog,details"))
      add(node);
  }
  for (const element of hiddenElements.connected()) {
    if (!isOnShow(element)) continue;
    hiddenElements.delete(element);
    revealedElements.add(element);
    add(element);
  }
  for (const element of revealedElements.connected()) {
    if (isRendered(element) && !isShutPanel(element)) continue;
    revealedElements.delete(element);
    add(element);
  }
  for (const field of seenFields.connected()) if (fieldChanged(field)) add(field);
  for (const row of [...regions].filter(isElement).flatMap(rowsBegunElsewhere)) regions.add(row);
  return coversFirst(outermost(regions));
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

/** Also notes how the element's lines stand before the input, in case no read has covered them. */
export function noteActedOn(element: Element): void {
  dropPulse();
  noteScrollPositions(element);
  if (actedOn.at(-1)?.deref() === element) return;
  actedOn.push(new WeakRef(element));
  noteCanvases(element);
  if (seenLines.has(element) || isFresh(element)) return;
  const region = regionOf(element);
  if (!isElement(region) || !isSmall(region)) return;
  for (const line of new Walk([region]).allLines()) if (!seenLines.has(line.node)) noteSeen(line);
}

/** Walks only what mutated. */
export function diff(mutations: Mutations, acted: Element[]): Diff {
  const regions = regionsOf(mutations, acted);
  const { lines: now, unfinished } = currentLines(regions);
  const finished = regions.slice(0, regions.length - unfinished.length);
  const left = [...mutations.removed.keys()].filter((node) => !node.isConnected);
  const before = linesBelow([...left, ...finished], (node) => seenLines.get(node), childrenWithPieces);
  const incomplete = unfinished.length > 0 || mutations.overflowed;
  const isRouted = address !== location.href;
  address = location.href;
  const comparison = compare(before, now, {
    mutations,
    acted,
    isRouted,
    isComplete: !incomplete && !mutations.isPartial,
  });
  return { ...comparison, incomplete, passed: takePassedLines([...now, ...comparison.gone]) };
}
