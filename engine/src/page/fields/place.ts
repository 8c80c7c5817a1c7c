import { hasFewerElementsThan, parentOf } from "../dom.ts";
import { Walk } from "../walk.ts";

// An editor in a table cell or a title vanishes when it is left. What its place shows then tells whether the edit held.

const LEVELS = 3;
const MAX_PLACE_ELEMENTS = 30;
const MAX_REMEMBERED = 200;
const places = new Map<number, WeakRef<Element>[]>();

export function notePlace(id: number, field: Element): void {
  const around: WeakRef<Element>[] = [];
  for (let each = parentOf(field); each && each !== document.body && around.length < LEVELS; each = parentOf(each)) {
    around.push(new WeakRef(each));
  }
  if (places.size >= MAX_REMEMBERED) places.clear();
  places.set(id, around);
}

/** Undefined where the place went with the field. */
export function textInPlaceOf(id: number): string | undefined {
  const place = places
    .get(id)
    ?.map((each) => each.deref())
    .find((each) => each?.isConnected);
  if (!place || !hasFewerElementsThan(place, MAX_PLACE_ELEMENTS)) return undefined;
  return new Walk([place])
    .allLines()
    .map((line) => line.name)
    .join(" ");
}
