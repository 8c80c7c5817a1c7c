import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { contains, isElement } from "../dom/tree.ts";
import { Mutations } from "./mutations.ts";

// A clock, a price or a feed changes by itself, and would fill every reply. It is told of once. After that its
// changes are held back until it stops, or until an action seems to have changed it.

/** How one attribute of one node, or its content, has been changing. */
interface Pace {
  node: Node;
  beats: number;
  lastBeatMs: number;
  longestPauseMs: number;
  /** How many actions had begun by the last beat. */
  actionCount: number;
  /** It has changed twice with no action between, so no input explains it. */
  isUnprompted: boolean;
}

interface Ticker {
  held: Mutations;
  isTold: boolean;
  /** Its text when the present action began. */
  shape: string;
}

const TICKING_AFTER_BEATS = 4;
/** Changes that follow each other sooner are parts of one. */
const MIN_PAUSE_MS = 80;
const PACE_SLACK_MS = 300;
const MAX_TICKERS = 2_000;
const MAX_HELD_NODES = 50;

const paces = new WeakMap<Node, Map<string | null, Pace>>();
const tickers = new Map<Pace, Ticker>();
let actionCount = 0;

/** The same for two readings of a clock. */
export function shapeOf(text: string | null): string {
  return (text ?? "").replace(/[-+−]?\d[\d.,]*/g, "0");
}

function hasStopped({ beats, lastBeatMs, longestPauseMs }: Pace): boolean {
  return beats > 1 && performance.now() - lastBeatMs > 2 * longestPauseMs + PACE_SLACK_MS;
}

function firstBeat(node: Node): Pace {
  return { node, beats: 1, lastBeatMs: performance.now(), longestPauseMs: 0, actionCount, isUnprompted: false };
}

function beat(pace: Pace, inAction: boolean): void {
  const pauseMs = performance.now() - pace.lastBeatMs;
  if (pauseMs < MIN_PAUSE_MS) return;
  if (hasStopped(pace)) return void Object.assign(pace, firstBeat(pace.node));
  pace.beats++;
  pace.lastBeatMs += pauseMs;
  pace.longestPauseMs = Math.max(pace.longestPauseMs, pauseMs);
  pace.isUnprompted ||= !inAction && pace.actionCount === actionCount;
  pace.actionCount = inAction ? -1 : actionCount;
}

function paceAfter(record: MutationRecord, inAction: boolean): Pace | undefined {
  const { type, target, attributeName, addedNodes } = record;
  const node = type === "characterData" ? (target.parentNode ?? target) : target;
  const known = paces.get(node)?.get(attributeName);
  // A message that comes and goes has changed once.
  if (type === "childList" && addedNodes.length === 0) return known;
  if (known) beat(known, inAction);
  // Dialogs and messages are added to the body, however often something else is.
  else if (!inAction && !(node === document.body && type === "childList"))
    paces.set(node, (paces.get(node) ?? new Map()).set(attributeName, firstBeat(node)));
  return known;
}

/** Keeps the change if it is a ticker's. `told` where a reply has already shown that ticker. */
export function holdIfTicking(record: MutationRecord, inAction: boolean): "new" | "told" | undefined {
  const pace = paceAfter(record, inAction);
  if (!pace || pace.beats < TICKING_AFTER_BEATS || !pace.isUnprompted || hasStopped(pace)) return undefined;
  if (!tickers.has(pace) && !inAction && tickers.size < MAX_TICKERS)
    tickers.set(pace, { held: new Mutations(), isTold: false, shape: "" });
  const ticker = tickers.get(pace);
  if (!ticker) return undefined;
  const { held, isTold } = ticker;
  held.note(record);
  held.isPartial ||= Math.max(held.added.size, held.removed.size) > MAX_HELD_NODES;
  for (const nodes of [held.added, held.removed, held.touched]) keepNewest(nodes, MAX_HELD_NODES);
  return isTold ? "told" : "new";
}

export function noteActionBegins(): void {
  actionCount++;
  for (const [{ node }, ticker] of tickers) ticker.shape = shapeOf(node.textContent);
}

/** Adds the held changes that are news by now. `actedOn` is given after an action. Gives whether any stay held. */
export function releaseTicks(into: Mutations, actedOn?: Element[]): boolean {
  let holdsSome = false;
  for (const [pace, ticker] of tickers) {
    const { node } = pace;
    const isOver = hasStopped(pace) || pace.beats < TICKING_AFTER_BEATS || !node.isConnected;
    const isTouched = isElement(node) && actedOn?.some((element) => contains(element, node));
    const isReworded = actedOn !== undefined && shapeOf(node.textContent) !== ticker.shape;
    if (isOver) tickers.delete(pace);
    if (isOver || isTouched || isReworded || !ticker.isTold) {
      into.absorb(ticker.held);
      Object.assign(ticker, { held: new Mutations(), isTold: true });
    }
    holdsSome ||= ticker.held.size > 0;
  }
  return holdsSome;
}

export function forgetTickers(): void {
  tickers.clear();
}
