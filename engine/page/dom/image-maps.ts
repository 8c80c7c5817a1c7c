import { boxAround } from "./geometry.ts";

// An <area> has no box of its own: it is drawn by the image that uses its map.

export function areasOf(image: HTMLImageElement): Element[] {
  return [...document.querySelectorAll(`map[name="${CSS.escape(image.useMap.slice(1))}"] area`)];
}

export function imageOf(area: HTMLAreaElement): Element | null {
  return document.querySelector(`img[usemap="#${CSS.escape(area.closest("map")?.name ?? "")}"]`);
}

/** The box around the area's shape. */
export function boxOfArea(area: HTMLAreaElement): DOMRect | undefined {
  const image = imageOf(area)?.getBoundingClientRect();
  const numbers = area.coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (!image || numbers.length < 3) return image;
  const [x = 0, y = 0, radius = 0] = numbers;
  const corners = numbers.length === 3 ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const points = corners.flatMap((across, at) =>
    at % 2 ? [] : { x: image.x + across, y: image.y + (corners[at + 1] ?? 0) },
  );
  return DOMRect.fromRect(boxAround(points));
}
