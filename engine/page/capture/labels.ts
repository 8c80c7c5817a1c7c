import { type Box, boxOf } from "../dom/geometry.ts";
import { elementOf, idOf, liveElement, refOf } from "../dom/ids.ts";
import { elementAt } from "../dom/tree.ts";
import { touchesViewport } from "../dom/visibility.ts";
import { reaches } from "../elements/spots.ts";
import { formatLine, withoutStates } from "../outline/line.ts";
import { Walk } from "../outline/walk.ts";
import { placeTags, TAG_HEIGHT_PX } from "./tag-places.ts";

/** A control's ref, as an annotated screenshot draws it. */
export interface Label {
  id: number;
  ref: string;
  line: string;
}

const MAX_NAME_CHARS = 60;
const TAG_CHAR_PX = 7;
const COLOR = "#c2185b";
let layer: HTMLElement | undefined;

function isInSight(element: Element, wholePage: boolean): boolean {
  const box = element.getBoundingClientRect();
  if (box.width === 0 || box.height === 0) return false;
  if (!touchesViewport(box)) return wholePage;
  const hit = elementAt(box.x + box.width / 2, box.y + box.height / 2);
  return !hit || reaches(hit, element);
}

export function listLabels(wholePage: boolean, limit: number): Label[] {
  const labels: Label[] = [];
  const walk = new Walk([document.documentElement]);
  for (let line = walk.nextLine(); line && labels.length < limit; line = walk.nextLine()) {
    const { target } = line;
    if (target && isInSight(target, wholePage))
      labels.push({ id: idOf(target), ref: refOf(target), line: formatLine(withoutStates(line), MAX_NAME_CHARS) });
  }
  return labels;
}

function styled(css: string): HTMLElement {
  const element = document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  element.style.cssText = `all:initial;position:absolute;pointer-events:none;${css}`;
  return element;
}

/** Takes a place in the viewport, and draws it on the page. */
function drawnAt({ x, y, width, height }: Box, css: string): HTMLElement {
  return styled(`left:${x + scrollX}px;top:${y + scrollY}px;width:${width}px;height:${height}px;${css}`);
}

/** Joins a control to its tag, which a crowd can push some way off. */
function leaderBetween(box: Box, tag: Box): HTMLElement {
  const x = (Math.max(box.x, tag.x) + Math.min(box.x + box.width, tag.x + tag.width)) / 2;
  const y = Math.min(box.y + box.height, tag.y + tag.height);
  return drawnAt({ x, y, width: 1, height: Math.max(Math.max(box.y, tag.y) - y, 0) }, `background:${COLOR}`);
}

/**
 * In the top layer, so that they also show above a modal dialog. They stay until `unmask`.
 * Gives the number of those that found no room.
 */
export function drawLabels(labels: Pick<Label, "id" | "ref">[]): number {
  layer = styled("left:0;top:0");
  layer.popover = "manual";
  const root = layer.attachShadow({ mode: "closed" });
  const view = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  const { scrollWidth, scrollHeight } = document.documentElement;
  const page = { x: -scrollX, y: -scrollY, width: scrollWidth, height: scrollHeight };
  const controls = labels.flatMap(({ id, ref }) => {
    const box = liveElement(id)?.getBoundingClientRect();
    return box ? { ref, box, tagWidth: ref.length * TAG_CHAR_PX, bounds: touchesViewport(box) ? view : page } : [];
  });
  const places = placeTags(controls);
  for (const [{ ref, box }, place] of places) {
    const tag = drawnAt(
      place,
      `z-index:1;text-align:center;white-space:pre;font:bold 11px/${TAG_HEIGHT_PX}px sans-serif;color:#fff;background:${COLOR}`,
    );
    tag.textContent = ref;
    root.append(drawnAt(box, `outline:1px solid ${COLOR}`), leaderBetween(box, place), tag);
  }
  document.documentElement.append(layer);
  layer.showPopover();
  return controls.length - places.size;
}

export function removeLabels(): void {
  layer?.remove();
  layer = undefined;
}

/** Scrolls the element into view if need be, and gives its box in this frame's viewport. */
export function boxInView(id: number): Box {
  const element = elementOf(id);
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  return boxOf(element);
}
