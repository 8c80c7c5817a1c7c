import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { closest, isElement } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { isSmall } from "../outline/entry.ts";
import { formatLine, type Line } from "../outline/line.ts";
import { seenLines } from "../outline/memory.ts";
import { Walk } from "../outline/walk.ts";
import { asIfSeen } from "../text/marks.ts";
import { regionOf } from "./regions.ts";
import { shapeOf } from "./tickers.ts";

// A message can come and go between two replies, so what has just changed gets a short look while it is there.

/** Nobody can read what goes sooner. */
const MIN_DELAY_MS = 100;
/** After a look, the page gets this many times as long to itself. */
const IDLE_SHARE = 100;
const MAX_DELAY_MS = 1_000;
const MAX_NODES_A_LOOK = 12;
/** A message is short. More lines than this are a view. */
const MAX_MESSAGE_LINES = 5;
const MAX_KEPT = 100;
const MAX_TOLD = 3;
const MAX_NAME_CHARS = 200;
const UNTOLD_ROLES = ["option", "progressbar"];

const changed = new Set<Node>();
/** By the shape of their text, so that a count-down is kept once. */
const glimpsed = new Map<string, Line>();
let timer: number | undefined;
let delayMs = MIN_DELAY_MS;

/** A toast that has faded out is still the same message. */
function isKnown({ node, name }: Line): boolean {
  const [seen, plain] = [seenLines.get(node)?.name, asIfSeen(name)];
  return seen === name || (plain !== name && (seen === plain || glimpsed.has(shapeOf(plain))));
}

function messageIn(region: Node): Line[] {
  const element = closest(region, () => true);
  if (!element || (isElement(region) && !isSmall(region)) || !isShown(element)) return [];
  const lines = new Walk([region])
    .allLines()
    .filter((line) => line.name && !UNTOLD_ROLES.includes(line.role) && !isKnown(line));
  if (lines.length > MAX_MESSAGE_LINES) return [];
  // Beside a text, a control is the message's own button, which went with it.
  return lines.some((line) => !line.target) ? lines.filter((line) => !line.target) : lines;
}

function look(): void {
  const startMs = performance.now();
  const regions = new Set([...changed].filter((node) => node.isConnected).map(regionOf));
  changed.clear();
  timer = undefined;
  for (const line of [...regions].flatMap(messageIn)) glimpsed.set(shapeOf(line.name), line);
  keepNewest(glimpsed, MAX_KEPT);
  delayMs = Math.min(Math.max((performance.now() - startMs) * IDLE_SHARE, MIN_DELAY_MS), MAX_DELAY_MS);
}

export function glimpseSoon({ type, target, addedNodes }: MutationRecord): void {
  for (const node of type === "childList" ? addedNodes : [target]) changed.add(node);
  keepNewest(changed, MAX_NODES_A_LOOK);
  timer ??= window.setTimeout(look, delayMs);
}

export function forgetGlimpses(): void {
  clearTimeout(timer);
  timer = undefined;
  delayMs = MIN_DELAY_MS;
  changed.clear();
  glimpsed.clear();
}

function isStillThere({ node, name }: Line): boolean {
  const element = closest(node, () => true);
  if (!node.isConnected || !element || !isShown(element)) return false;
  return new Walk([regionOf(node)]).allLines().some((line) => shapeOf(line.name) === shapeOf(name));
}

/** The newest of the glimpsed lines that are gone again. `known` are those that a diff has dealt with. */
export function takePassedLines(known: Line[]): string[] {
  if (glimpsed.size > 0) for (const { name } of known) glimpsed.delete(shapeOf(name));
  const passed = [...glimpsed.values()].filter((line) => !isStillThere(line)).slice(-MAX_TOLD);
  forgetGlimpses();
  return passed.map(
    (line) => `came and went: ${formatLine({ ...line, target: undefined, states: "" }, MAX_NAME_CHARS)}`,
  );
}
