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
  const xs = corners.filter((_, index) => index % 2 === 0);
  const ys = corners.filter((_, index) => index % 2 === 1);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(image.x + left, image.y + top, Math.max(...xs) - left, Math.max(...ys) - top);
}
