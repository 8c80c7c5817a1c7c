import { type Box, boxOf, type Point } from "../dom/geometry.ts";
import { idOf, refOf } from "../dom/ids.ts";
import { isOverlay } from "../dom/presence.ts";
import { elementAt, focusedElement } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { lineFor } from "../outline/describe.ts";
import { formatLine } from "../outline/line.ts";
import { whereaboutsOf } from "../reading/whereabouts.ts";
import { clickTarget } from "./targets.ts";

// The person marks elements for the agent. Only their own input counts, and none of it reaches the page.

export interface Mark {
  id: number;
  ref: string;
  line: string;
  box: Box;
}

const MAX_MARKS = 20;
const MAX_NAME_CHARS = 300;
const PRESSES =
  "pointerdown pointerup mousedown mouseup click auxclick dblclick contextmenu touchstart touchend dragstart".split(
    " ",
  );
/** These move through the page and change nothing in it, but for a field's own use of the arrows. */
const MOVING_KEYS = /^(Tab|Page(Up|Down)|Shift)$/;
const COLOR = "#c77700";

const marked = new Set<Element>();
let marking: AbortController | undefined;
let hovered: Element | undefined;

function targetAt({ x, y }: Point): Element | undefined {
  const hit = elementAt(x, y);
  return !hit || isOverlay(hit) || hit.matches("html,body") ? undefined : (clickTarget(hit) ?? hit);
}

function toggle(element: Element | undefined): void {
  if (element && !marked.delete(element) && marked.size < MAX_MARKS) marked.add(element);
}

function frameAround(element: Element, style: string): HTMLElement {
  const { x, y, width, height } = boxOf(element);
  const frame = document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  frame.style.cssText = `position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px;border-radius:3px;${style}`;
  return frame;
}

/** Redrawn at each frame, as the page may scroll or move in any way. */
function draw(signal: AbortSignal): void {
  const layer = document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  layer.style.cssText = "all:initial!important;position:fixed!important;pointer-events:none!important";
  layer.popover = "manual";
  const root = layer.attachShadow({ mode: "closed" });
  const paint = (): void => {
    if (signal.aborted) return;
    if (!layer.isConnected) document.documentElement.append(layer);
    layer.togglePopover(true);
    root.replaceChildren(
      ...[...marked].map((each) =>
        frameAround(each, `outline:3px solid ${COLOR};box-shadow:0 0 0 5px #fff;background:${COLOR}30`),
      ),
      ...(hovered && !marked.has(hovered) ? [frameAround(hovered, `outline:2px dashed ${COLOR}`)] : []),
    );
    requestAnimationFrame(paint);
  };
  signal.addEventListener("abort", () => layer.remove());
  paint();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPress(event: Event): void {
  if (!event.isTrusted || isOverlay(event.target as Node)) return;
  swallow(event);
  if (event instanceof PointerEvent && event.type === "pointerdown" && event.button === 0) toggle(targetAt(event));
}

function onKey(event: KeyboardEvent): void {
  if (!event.isTrusted) return;
  const focused = focusedElement();
  event.stopImmediatePropagation();
  const scrolls = event.key.startsWith("Arrow") && !focused?.matches("input,select,textarea");
  if (!MOVING_KEYS.test(event.key) && !scrolls) event.preventDefault();
  if (event.type === "keydown" && ["Enter", " "].includes(event.key) && focused !== document.body) toggle(focused);
}

/** `first` is where the person has opened the page's menu. */
export function beginMarking(first?: Point): void {
  if (marking) return;
  marking = new AbortController();
  marked.clear();
  if (first) toggle(targetAt(first));
  const options = { capture: true, passive: false, signal: marking.signal };
  for (const type of PRESSES) addEventListener(type, onPress, options);
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, options);
  const onMove = (event: PointerEvent): void => {
    hovered = event.type === "pointermove" ? targetAt(event) : undefined;
  };
  for (const type of ["pointermove", "pointerout"] as const) addEventListener(type, onMove, options);
  draw(marking.signal);
}

export function endMarking(): void {
  marking?.abort();
  marking = hovered = undefined;
}

/** In the order in which they were marked. Each is given once. */
export function takeMarks(): Mark[] {
  const elements = [...marked].filter(isShown);
  marked.clear();
  return elements.map((element) => {
    const line = lineFor(element);
    const text = [formatLine(line, MAX_NAME_CHARS), whereaboutsOf(line, undefined, true, true)]
      .filter(Boolean)
      .join(" ");
    return { id: idOf(element), ref: refOf(element), line: text, box: boxOf(element) };
  });
}
