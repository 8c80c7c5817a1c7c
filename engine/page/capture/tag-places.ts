import type { Box } from "../dom/geometry.ts";

export interface Tagged {
  box: Box;
  tagWidth: number;
  bounds: Box;
}

export const TAG_HEIGHT_PX = 14;
const ROOMY_WIDTH_PX = 150;
/** Tags that touch would read as one. */
const GAP_PX = 2;
/** Further off, a tag would be taken for another control's. */
const MAX_STEPS_AWAY = 3;

function areClose(a: Box, b: Box): boolean {
  return (
    a.x < b.x + b.width + GAP_PX &&
    b.x < a.x + a.width + GAP_PX &&
    a.y < b.y + b.height + GAP_PX &&
    b.y < a.y + a.height + GAP_PX
  );
}

/**
 * Nearest first. A wide control has room at its end. A tag on a narrow one hides what it says, which is still better
 * than to lie on the control above.
 */
function placesAround(box: Box, width: number, controls: Box[]): Box[] {
  const { x, y } = box;
  const above = { x, y: y - TAG_HEIGHT_PX, width, height: TAG_HEIGHT_PX };
  const isCrowded = controls.some(
    (other) => other.y < y && other.y + other.height <= y + GAP_PX && areClose(above, other),
  );
  const goesInside = box.width > ROOMY_WIDTH_PX || (isCrowded && box.width >= width);
  const corners = goesInside ? [{ x: x + box.width - width, y }] : [];
  for (let step = 0; step < MAX_STEPS_AWAY; step++) {
    const away = step * (TAG_HEIGHT_PX + GAP_PX);
    for (const left of [x, x + box.width - width])
      corners.push({ x: left, y: y - TAG_HEIGHT_PX - away }, { x: left, y: y + box.height + away });
  }
  return corners.map((corner) => ({ ...corner, width, height: TAG_HEIGHT_PX }));
}

/** For each control a place in its bounds and clear of the other tags, or none. The largest choose first. */
export function placeTags<Control extends Tagged>(controls: Control[]): Map<Control, Box> {
  const places = new Map<Control, Box>();
  const boxes = controls.map(({ box }) => box);
  const area = ({ box }: Control): number => box.width * box.height;
  for (const control of controls.toSorted((a, b) => area(b) - area(a))) {
    const { box, tagWidth, bounds } = control;
    const taken = [...places.values()];
    // A control that fills a small frame leaves room only on itself.
    const onItself = { x: box.x, y: Math.max(box.y, bounds.y), width: tagWidth, height: TAG_HEIGHT_PX };
    const place = [...placesAround(box, tagWidth, boxes), onItself]
      .map((each) => ({ ...each, x: Math.max(bounds.x, Math.min(each.x, bounds.x + bounds.width - tagWidth)) }))
      .filter(({ y, height }) => y >= bounds.y && y + height <= bounds.y + bounds.height)
      .find((each) => !taken.some((other) => areClose(each, other)));
    if (place) places.set(control, place);
  }
  return places;
}
