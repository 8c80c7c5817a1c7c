import { elementAt } from "./dom.ts";
import { reaches } from "./guard.ts";
import { elementOf, idOf, liveElement, refOf } from "./ids.ts";
import { formatLine } from "./line.ts";
import type { Point } from "./overlay.ts";
import { touchesViewport } from "./visibility.ts";
import { Walk } from "./walk.ts";

/** A control's ref, as an annotated screenshot draws it. */
export interface Label {
  id: number;
  ref: string;
  line: string;
}

const MAX_NAME_CHARS = 60;
const TAG_HEIGHT_PX = 14;
const ROOMY_WIDTH_PX = 150;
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
      labels.push({ id: idOf(target), ref: refOf(target), line: formatLine({ ...line, states: "" }, MAX_NAME_CHARS) });
  }
  return labels;
}

function styled(css: string): HTMLElement {
  const element = document.createElementNS("http://www.w3.org/1999/xhtml", "div");
  element.style.cssText = `all:initial;position:absolute;pointer-events:none;${css}`;
  return element;
}

/** In the top layer, so that they also show above a modal dialog. They stay until `unmask`. */
export function drawLabels(labels: Pick<Label, "id" | "ref">[]): void {
  layer = styled("left:0;top:0");
  layer.popover = "manual";
  const root = layer.attachShadow({ mode: "closed" });
  for (const { id, ref } of labels) {
    const box = liveElement(id)?.getBoundingClientRect();
    if (!box) continue;
    const [left, top] = [box.x + scrollX, box.y + scrollY];
    const size = `width:${box.width}px;height:${box.height}px`;
    // A wide control has room at its end; a tag on a narrow one would hide what it says.
    const place =
      box.width > ROOMY_WIDTH_PX
        ? `left:${left + box.width}px;top:${top}px;translate:-100%`
        : `left:${left}px;top:${box.y < TAG_HEIGHT_PX ? top + box.height : top - TAG_HEIGHT_PX}px`;
    const tag = styled(
      `${place};z-index:1;padding:0 2px;` +
        `white-space:pre;font:bold 11px/${TAG_HEIGHT_PX}px sans-serif;color:#fff;background:${COLOR}`,
    );
    tag.textContent = ref;
    root.append(styled(`left:${left}px;top:${top}px;${size};outline:1px solid ${COLOR}`), tag);
  }
  document.documentElement.append(layer);
  layer.showPopover();
}

export function removeLabels(): void {
  layer?.remove();
  layer = undefined;
}

/** Scrolls the element into view if need be, and gives its corners in this frame's viewport. */
export function cornersOf(id: number): Point[] {
  const element = elementOf(id);
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
}
